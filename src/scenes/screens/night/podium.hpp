// The end of a games night: its players on their steps, and the cup.
#pragma once

#include "scenes/screens/night/common.hpp"

namespace parlour::scenes {

/// The winner is in the middle. As `progress` runs from 0 to 1 the steps rise, the lowest first, and the cup arrives.
[[nodiscard]] ui::Widget podium(Library& library, const NightStanding& night, float progress);

}  // namespace parlour::scenes
