// librsvg has no build for MinGW, so each picture was drawn into a large PNG when Parlour was built, and is scaled.
#include "ui/render/svg.hpp"

#include <cairo.h>

#include <memory>
#include <string_view>

#include "ui/render/shaders.hpp"

namespace parlour::ui {

Svg read_svg(const std::filesystem::path& assets, const std::string& name) {
  return {text_of(assets.parent_path() / "pictures" / (name + ".png")), ""};
}

std::optional<Image> svg_image(const Svg& source, PixelSize size, int margin) {
  std::string_view unread = source.document;
  const auto read = [](void* closure, unsigned char* bytes, unsigned count) {
    auto& rest = *static_cast<std::string_view*>(closure);
    if (rest.size() < count) return CAIRO_STATUS_READ_ERROR;
    rest.remove_prefix(rest.copy(reinterpret_cast<char*>(bytes), count));
    return CAIRO_STATUS_SUCCESS;
  };
  const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> large(
      cairo_image_surface_create_from_png_stream(read, &unread), cairo_surface_destroy);
  if (cairo_surface_status(large.get()) != CAIRO_STATUS_SUCCESS) return std::nullopt;
  return painted({size.width + 2 * margin, size.height + 2 * margin}, [&](cairo_t* cairo) {
    cairo_translate(cairo, margin, margin);
    cairo_rectangle(cairo, 0, 0, size.width, size.height);
    cairo_scale(cairo, static_cast<double>(size.width) / cairo_image_surface_get_width(large.get()),
                static_cast<double>(size.height) / cairo_image_surface_get_height(large.get()));
    cairo_set_source_surface(cairo, large.get(), 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_fill(cairo);
  });
}

}  // namespace parlour::ui
