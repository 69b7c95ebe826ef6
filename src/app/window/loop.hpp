// The two ways to run the scenes: in the window, or for one picture.
#pragma once

#include "app/window/launch.hpp"

namespace parlour::app {

/// Returns when the player quits.
void run_window(const Launch& launch);

/// Draws the settled scene to a PNG. It stores nothing, and does not wait for a computer's move.
void take_screenshot(const Launch& launch);

}  // namespace parlour::app
