#include "ui/image.hpp"

#include <librsvg/rsvg.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>

#include "rules/errors.hpp"

namespace parlour::ui {

std::vector<std::uint8_t> Image::straight() const {
  std::vector<std::uint8_t> result = pixels;
  for (std::size_t at = 0; at < result.size(); ++at) {
    const int alpha = pixels[at | 3U];
    if (at % 4 != 3 && alpha > 0) result[at] = static_cast<std::uint8_t>(pixels[at] * 255 / alpha);
  }
  return result;
}

Image painted(PixelSize size, const std::function<void(cairo_t*)>& paint) {
  Image image{size, std::vector<std::uint8_t>(std::size_t{4} * size.width * size.height)};
  {
    const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
        cairo_image_surface_create_for_data(image.pixels.data(), CAIRO_FORMAT_ARGB32, size.width, size.height,
                                            4 * size.width),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> cairo(cairo_create(surface.get()), cairo_destroy);
    paint(cairo.get());
  }
  for (std::size_t at = 0; at < image.pixels.size(); at += 4) {
    std::uint32_t argb = 0;
    std::memcpy(&argb, &image.pixels[at], sizeof argb);
    image.pixels[at] = static_cast<std::uint8_t>(argb >> 16U);
    image.pixels[at + 1] = static_cast<std::uint8_t>(argb >> 8U);
    image.pixels[at + 2] = static_cast<std::uint8_t>(argb);
    image.pixels[at + 3] = static_cast<std::uint8_t>(argb >> 24U);
  }
  return image;
}

Image svg_image(const std::filesystem::path& file, PixelSize size, int margin) {
  const std::unique_ptr<RsvgHandle, void (*)(gpointer)> svg(rsvg_handle_new_from_file(file.c_str(), nullptr),
                                                            g_object_unref);
  if (!svg) throw InputError("the picture " + file.string() + " is missing or damaged");
  gboolean has_box = FALSE;
  RsvgRectangle box{};
  rsvg_handle_get_intrinsic_dimensions(svg.get(), nullptr, nullptr, nullptr, nullptr, &has_box, &box);
  const RsvgRectangle viewport{0, 0, has_box != FALSE ? box.width : size.width,
                               has_box != FALSE ? box.height : size.height};
  return painted({size.width + 2 * margin, size.height + 2 * margin}, [&](cairo_t* cairo) {
    cairo_translate(cairo, margin, margin);
    cairo_scale(cairo, size.width / viewport.width, size.height / viewport.height);
    rsvg_handle_render_document(svg.get(), cairo, &viewport, nullptr);
  });
}

int Roundel::margin() const { return static_cast<int>(std::ceil(blur)) + 1; }

int Roundel::reach() const { return margin() + static_cast<int>(std::ceil(std::max({radius, outline, blur}))); }

Image Roundel::image() const {
  const int side = 2 * reach() + 2;
  const float middle = static_cast<float>(side) / 2;
  const float straight = middle - static_cast<float>(margin()) - radius;
  const auto coverage = [&](float outside) {
    if (blur == 0) return std::clamp(0.5F - outside, 0.0F, 1.0F);
    const float t = std::clamp(0.5F - outside / (2 * blur), 0.0F, 1.0F);
    return t * t * t * (t * (6 * t - 15) + 10);
  };
  Image result{{side, side}, {}};
  result.pixels.reserve(std::size_t{4} * side * side);
  for (int row = 0; row < side; ++row) {
    const float y = std::abs(static_cast<float>(row) + 0.5F - middle) - straight;
    for (int column = 0; column < side; ++column) {
      const float x = std::abs(static_cast<float>(column) + 0.5F - middle) - straight;
      const float outside = (x > 0 && y > 0 ? std::sqrt(x * x + y * y) : std::max(x, y)) - radius;
      const float covered = coverage(outside) - (outline > 0 ? coverage(outside + outline) : 0);
      result.pixels.insert(result.pixels.end(), 4, static_cast<std::uint8_t>(std::lround(covered * 255)));
    }
  }
  return result;
}

}  // namespace parlour::ui
