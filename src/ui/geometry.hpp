// Points and rectangles in layout units. A unit is one pixel in a window of 1280 x 800.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "platform/input.hpp"

namespace parlour::platform {

[[nodiscard]] constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
[[nodiscard]] constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
[[nodiscard]] constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }

}  // namespace parlour::platform

namespace parlour::ui {

using Vec = platform::Point;

inline constexpr float kPi = 3.14159265F;

[[nodiscard]] inline float length(Vec v) { return std::hypot(v.x, v.y); }
[[nodiscard]] constexpr float mix(float from, float to, float t) { return from + (to - from) * t; }
[[nodiscard]] constexpr Vec mix(Vec from, Vec to, float t) { return from + (to - from) * t; }

/// Clockwise on the screen.
[[nodiscard]] inline Vec rotated(Vec v, float degrees) {
  const float cosine = std::cos(degrees * kPi / 180);
  const float sine = std::sin(degrees * kPi / 180);
  return {v.x * cosine - v.y * sine, v.x * sine + v.y * cosine};
}

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  [[nodiscard]] static constexpr Rect around(Vec centre, Vec size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
  }

  [[nodiscard]] constexpr float right() const { return x + w; }
  [[nodiscard]] constexpr float bottom() const { return y + h; }
  [[nodiscard]] constexpr Vec corner() const { return {x, y}; }
  [[nodiscard]] constexpr Vec size() const { return {w, h}; }
  [[nodiscard]] constexpr Vec centre() const { return {x + w / 2, y + h / 2}; }
  /// The point at these fractions of the width and height.
  [[nodiscard]] constexpr Vec at(float across, float down) const { return {x + w * across, y + h * down}; }
  [[nodiscard]] constexpr bool empty() const { return w <= 0 || h <= 0; }
  [[nodiscard]] constexpr bool contains(Vec p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  [[nodiscard]] constexpr bool overlaps(const Rect& o) const {
    return x < o.right() && o.x < right() && y < o.bottom() && o.y < bottom();
  }

  [[nodiscard]] constexpr Rect moved(Vec by) const { return {x + by.x, y + by.y, w, h}; }
  [[nodiscard]] constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  [[nodiscard]] constexpr Rect inset(float by) const { return inset(by, by); }
  [[nodiscard]] constexpr Rect joined(const Rect& o) const {
    if (empty() || o.empty()) return empty() ? o : *this;
    const Vec from{std::min(x, o.x), std::min(y, o.y)};
    return {from.x, from.y, std::max(right(), o.right()) - from.x, std::max(bottom(), o.bottom()) - from.y};
  }

  /// Each of these cuts a strip off one edge, and then `gap` more, and returns the strip.
  constexpr Rect cut_top(float height, float gap = 0) {
    const Rect strip{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return strip;
  }
  constexpr Rect cut_bottom(float height, float gap = 0) {
    h -= height + gap;
    return {x, bottom() + gap, w, height};
  }
  constexpr Rect cut_left(float width, float gap = 0) {
    const Rect strip{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return strip;
  }
  constexpr Rect cut_right(float width, float gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }

  bool operator==(const Rect&) const = default;
};

/// Equal cells in reading order, `gap` apart.
[[nodiscard]] inline std::vector<Rect> grid(Rect area, std::size_t columns, std::size_t rows, float gap) {
  const float width = (area.w + gap) / static_cast<float>(columns) - gap;
  const float height = (area.h + gap) / static_cast<float>(rows) - gap;
  std::vector<Rect> cells;
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t column = 0; column < columns; ++column) {
      cells.push_back({area.x + static_cast<float>(column) * (width + gap),
                       area.y + static_cast<float>(row) * (height + gap), width, height});
    }
  }
  return cells;
}

/// The most pixels to a unit that still leave a layout 600 units each way, and 800 one way if it can have them.
[[nodiscard]] constexpr float largest_scale(platform::PixelSize window) {
  const auto longer = static_cast<float>(std::max(window.width, window.height));
  const auto shorter = static_cast<float>(std::min(window.width, window.height));
  return std::min(std::max(longer / 800, 0.8F), shorter / 600);
}

/// Pixels to a unit on a display of `density` times 96 DPI. Type grows with a large window, and shrinks a little in
/// a small one.
[[nodiscard]] constexpr float scale_for(platform::PixelSize window, float density = 1) {
  const auto longer = static_cast<float>(std::max(window.width, window.height));
  const auto shorter = static_cast<float>(std::min(window.width, window.height));
  const float modest = std::min({std::max(longer / 1000, 0.8F), shorter / 600, density});
  return std::max(modest, std::min(longer / 1280, shorter / 800));
}

}  // namespace parlour::ui
