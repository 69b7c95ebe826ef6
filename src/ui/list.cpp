#include "ui/list.hpp"

namespace parlour::ui {

Widget List::view(std::size_t rows, std::function<Widget(std::size_t)> make_row) {
  const auto in_view = [this, rows, make_row = std::move(make_row)](Rect room, const Ruler& /*ruler*/) {
    capacity_ = static_cast<std::size_t>(std::max(1.0F, room.h / row_height_ + 0.01F));
    const auto count = static_cast<long>(capacity_);
    if (const auto row = std::exchange(wanted_, std::nullopt))
      top_ = std::clamp(top_, static_cast<long>(*row) + 1 - count, static_cast<long>(*row));
    top_ = std::clamp(top_, 0L, std::max(0L, static_cast<long>(rows) - count));
    Widgets shown;
    for (std::size_t row = begin(); row < std::min(rows, begin() + capacity_); ++row)
      shown.push_back(make_row(row).high(row_height_));
    return column(0, std::move(shown));
  };
  const auto bar = [this, rows](Canvas& canvas, Rect room, ControlState /*state*/) {
    if (rows <= capacity_) return;
    const float height = std::max(16.0F, room.h * static_cast<float>(capacity_) / static_cast<float>(rows));
    const float along = static_cast<float>(top_) / static_cast<float>(rows - capacity_);
    canvas.box({room.right() + 2, room.y + along * (room.h - height), 4, height}, 2, colour::kEdge);
  };
  return worked({.takes_focus = false, .scroll = [this](int steps) { scroll(steps); }}, fitting(in_view), bar)
      .high(row_height_);
}

std::optional<std::size_t> List::step(std::optional<std::size_t> row, std::size_t rows, Key key) const {
  const bool down = key == Key::Down || key == Key::PageDown;
  if (rows == 0 || (!down && key != Key::Up && key != Key::PageUp)) return std::nullopt;
  if (!row) return std::min(begin(), rows - 1);
  const std::size_t stride = key == Key::Up || key == Key::Down ? 1 : capacity_;
  return down ? std::min(*row + stride, rows - 1) : *row - std::min(*row, stride);
}

Widget list_row(Widget child, bool chosen, std::function<void()> choose) {
  const auto paint = [chosen, live = choose != nullptr](Canvas& canvas, Rect rect, ControlState state) {
    if (chosen || (live && state.hovered))
      canvas.box(rect.inset(0, 1), 8, chosen ? colour::kAccentWash : colour::kRaised);
  };
  return worked({.act = std::move(choose), .takes_focus = false}, padded({kGap, 0}, std::move(child)), paint);
}

}  // namespace parlour::ui
