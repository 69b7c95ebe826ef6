// Which parts of a frame have to be drawn: those that have changed, less those that something else hides.
#pragma once

#include <array>
#include <span>

#include "ui/drawing.hpp"

namespace parlour::ui {

/// A few rectangles that hold all in which the two frames differ; none if they do not.
[[nodiscard]] std::vector<Rect> damage(const Drawing& before, const Drawing& after);

/// What two rectangles share, which may be empty.
[[nodiscard]] Rect common(Rect one, Rect other);

/// What is left of `rect` without `hole`: the strips above, below, left and right, of which any may be empty.
[[nodiscard]] std::array<Rect, 4> strips_around(Rect rect, Rect hole);

/// What is left of `rect` without all of `covers`, in pieces that do not overlap.
[[nodiscard]] std::vector<Rect> uncovered(Rect rect, std::span<const Rect> covers);

}  // namespace parlour::ui
