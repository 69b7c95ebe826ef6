// A list of equal rows of which only some fit: which are in view, and the bar that shows it.
#pragma once

#include <algorithm>
#include <optional>

#include "ui/canvas.hpp"

namespace parlour::scenes {

class Scroller {
 public:
  explicit Scroller(float row_height) : row_height_(row_height) {}

  /// Call it before the others, whenever the room or the list may have changed.
  void fit(ui::Rect room, std::size_t rows) {
    room_ = room;
    rows_ = rows;
    scroll(0);
  }
  void scroll(int rows) {
    const auto last_top = static_cast<long>(rows_ - std::min(rows_, capacity()));
    top_ = std::clamp(static_cast<long>(top_) + rows, 0L, last_top);
  }
  void reveal(std::size_t row) { top_ = std::clamp(top_, row + 1 - std::min(row + 1, capacity()), row); }

  [[nodiscard]] std::size_t capacity() const { return static_cast<std::size_t>(std::max(1.0F, room_.h / row_height_)); }
  [[nodiscard]] std::size_t begin() const { return top_; }
  [[nodiscard]] std::size_t end() const { return std::min(rows_, top_ + capacity()); }
  [[nodiscard]] ui::Rect rect(std::size_t row) const {
    return {room_.x, room_.y + static_cast<float>(row - top_) * row_height_, room_.w, row_height_};
  }
  [[nodiscard]] std::optional<std::size_t> row_at(ui::Vec point) const {
    for (std::size_t row = begin(); row < end(); ++row) {
      if (rect(row).contains(point)) return row;
    }
    return std::nullopt;
  }

  /// Where Up, Down, PgUp and PgDn lead from `row`; none for any other key, or in an empty list.
  [[nodiscard]] std::optional<std::size_t> step(std::optional<std::size_t> row, platform::Key key) const {
    using platform::Key;
    const bool down = key == Key::Down || key == Key::PageDown;
    if (rows_ == 0 || (!down && key != Key::Up && key != Key::PageUp)) return std::nullopt;
    if (!row) return top_;
    const std::size_t stride = key == Key::Up || key == Key::Down ? 1 : capacity();
    return down ? std::min(*row + stride, rows_ - 1) : *row - std::min(*row, stride);
  }

  /// Just outside the right edge of the rows.
  void draw_bar(ui::Canvas& canvas) const {
    if (rows_ <= capacity()) return;
    const float height = std::max(24.0F, room_.h * static_cast<float>(capacity()) / static_cast<float>(rows_));
    const float along = static_cast<float>(top_) / static_cast<float>(rows_ - capacity());
    canvas.box({room_.right() + 2, room_.y + along * (room_.h - height), 4, height}, 2, ui::colour::kEdge);
  }

 private:
  float row_height_;
  ui::Rect room_;
  std::size_t rows_ = 0;
  std::size_t top_ = 0;
};

}  // namespace parlour::scenes
