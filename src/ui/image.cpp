#include "ui/image.hpp"

#include <cairo.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>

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
