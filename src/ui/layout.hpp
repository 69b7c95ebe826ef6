// The widgets that share out room among others.
#pragma once

#include "ui/widget.hpp"

namespace parlour::ui {

enum class Axis : std::uint8_t { Across, Down };

/// Children one after another, `gap` apart, each stretched the other way. Short of room, all give way alike, from what
/// they want towards their least.
[[nodiscard]] Widget line_of(Axis axis, float gap, Widgets children);
template <class... Parts>
[[nodiscard]] Widget row(float gap, Parts... parts) {
  return line_of(Axis::Across, gap, gathered(std::move(parts)...));
}
template <class... Parts>
[[nodiscard]] Widget column(float gap, Parts... parts) {
  return line_of(Axis::Down, gap, gathered(std::move(parts)...));
}

/// Equal cells in reading order. A last row that is not full keeps its cells' width.
[[nodiscard]] Widget grid_of(std::size_t columns, Vec gap, Widgets cells);
/// Children that share a row evenly; or as few rows as let each have its least.
[[nodiscard]] Widget flow(float gap, Widgets children);

/// Nothing, which takes spare room.
[[nodiscard]] Widget space();
/// Nothing, which takes this much.
[[nodiscard]] inline Widget strut(float length) { return line_of(Axis::Down, 0, {}).wide(length).high(length); }
[[nodiscard]] Widget padded(Vec inset, Widget child);
[[nodiscard]] Widget shifted(Vec by, Widget child);
/// The child at the size that it wants, at this fraction of the spare room.
[[nodiscard]] Widget aligned(Vec where, Widget child);
[[nodiscard]] inline Widget centred(Widget child) { return aligned({0.5F, 0.5F}, std::move(child)); }
/// The child at the full width, and in the middle of the height.
[[nodiscard]] Widget middle(Widget child);
/// `front` lies over `back`, which alone is measured.
[[nodiscard]] Widget layered(Widget back, Widget front);
/// A child that is made once the box is known, as for a list that shows as many rows as fit. It measures as nothing.
[[nodiscard]] Widget fitting(std::function<Widget(Rect, const Ruler&)> make);
/// No tip covers the child, as for the words that say whose turn it is.
[[nodiscard]] Widget kept_in_view(Widget child);
/// Keeps the child's room empty.
[[nodiscard]] Widget reserved_for(Widget child);
/// The same, and notes it in `room`, for an overlay to fill.
[[nodiscard]] Widget reserved(Rect& room, Widget child);
[[nodiscard]] Widget placed_at(Rect room, Widget child);

}  // namespace parlour::ui
