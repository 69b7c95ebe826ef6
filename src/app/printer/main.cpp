// parlour-print: draws the page that formats/print/sheet.cpp describes on standard input, as a PNG on standard output.
#include <pango/pangocairo.h>

#include <iostream>
#include <numbers>
#include <sstream>
#include <string>

namespace {

double next_number(std::istream& fields) {
  double number = 0;
  fields >> number;
  return number;
}

void set_ink(cairo_t* pen, double ink) { cairo_set_source_rgb(pen, ink, ink, ink); }

/// It shrinks to fit its room.
void draw_text(cairo_t* pen, std::istream& fields) {
  const double size = next_number(fields);
  const double anchor = next_number(fields);
  const double room = next_number(fields);
  PangoFontDescription* const font = pango_font_description_from_string(
      next_number(fields) > 0 ? "Inter, VL PGothic, Sans Semi-Bold" : "Inter, VL PGothic, Sans");
  set_ink(pen, next_number(fields));
  std::string words;
  std::getline(fields >> std::ws, words);
  words.erase(words.find_last_not_of(' ') + 1);

  PangoLayout* const layout = pango_cairo_create_layout(pen);
  pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, words.c_str(), -1);
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  if (width > room) cairo_scale(pen, room / width, room / width);
  cairo_move_to(pen, -anchor * width, -0.5 * height);
  pango_cairo_show_layout(pen, layout);
  g_object_unref(layout);
  pango_font_description_free(font);
}

void draw(cairo_t* pen, std::istream& fields) {
  std::string kind;
  fields >> kind;
  const double x = next_number(fields);
  const double y = next_number(fields);
  cairo_save(pen);
  cairo_new_path(pen);
  if (kind == "line") {
    cairo_move_to(pen, x, y);
    const double to_x = next_number(fields);
    cairo_line_to(pen, to_x, next_number(fields));
    cairo_set_line_width(pen, next_number(fields));
    cairo_stroke(pen);
  } else if (kind == "disc") {
    cairo_arc(pen, x, y, next_number(fields), 0, 2 * std::numbers::pi);
    set_ink(pen, next_number(fields));
    cairo_fill(pen);
  } else if (kind == "text") {
    cairo_translate(pen, x, y);
    draw_text(pen, fields);
  }
  cairo_restore(pen);
}

}  // namespace

int main() {
  int width = 0;
  int height = 0;
  if (!(std::cin >> width >> height)) {
    std::cerr << "parlour-print: this draws parlour's diagrams, and only parlour and parlour-cli start it\n";
    return 2;
  }
  cairo_surface_t* const page = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  cairo_t* const pen = cairo_create(page);
  set_ink(pen, 1);
  cairo_paint(pen);
  set_ink(pen, 0);
  cairo_set_line_cap(pen, CAIRO_LINE_CAP_SQUARE);
  cairo_font_options_t* const grey = cairo_font_options_create();
  cairo_font_options_set_antialias(grey, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(pen, grey);
  cairo_font_options_destroy(grey);
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream fields(line);
    draw(pen, fields);
  }
  const auto write = [](void* /*closure*/, const unsigned char* bytes, unsigned length) {
    return std::cout.write(reinterpret_cast<const char*>(bytes), length) ? CAIRO_STATUS_SUCCESS
                                                                         : CAIRO_STATUS_WRITE_ERROR;
  };
  const bool written = cairo_surface_write_to_png_stream(page, write, nullptr) == CAIRO_STATUS_SUCCESS;
  cairo_destroy(pen);
  cairo_surface_destroy(page);
  return written ? 0 : 1;
}
