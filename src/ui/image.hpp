// Pixels in memory, on their way to the atlas.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "platform/input.hpp"

using cairo_t = struct _cairo;

namespace parlour::ui {

using platform::PixelRect;
using platform::PixelSize;

struct Image {
  PixelSize size;
  std::vector<std::uint8_t> pixels;  ///< Red, green, blue and alpha, premultiplied.

  /// The same pixels, not premultiplied.
  [[nodiscard]] std::vector<std::uint8_t> straight() const;
};

/// What `paint` draws with Cairo on a clear image.
[[nodiscard]] Image painted(PixelSize size, const std::function<void(cairo_t*)>& paint);

/// A white circle, ring or soft spot, from which boxes and strokes of any length are stretched. In pixels.
struct Roundel {
  float radius = 0;
  float outline = 0;
  float blur = 0;

  /// From the image's edge to the middle band, which is two pixels wide and is the part that stretches.
  [[nodiscard]] int reach() const;
  /// From the image's edge to the shape's.
  [[nodiscard]] int margin() const;
  [[nodiscard]] Image image() const;
  auto operator<=>(const Roundel&) const = default;
};

}  // namespace parlour::ui
