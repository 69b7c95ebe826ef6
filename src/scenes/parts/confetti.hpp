// The shower of paper that ends a games night.
#pragma once

#include "ui/canvas.hpp"

namespace parlour::scenes {

/// As `progress` runs from 0 to 1, every piece falls through `area` and out of it.
void draw_confetti(ui::Canvas& canvas, ui::Rect area, float progress);

}  // namespace parlour::scenes
