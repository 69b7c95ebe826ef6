// Makes the screen that a route asks for. Only this file knows them all.
#pragma once

#include "scenes/route/house.hpp"

namespace parlour::scenes {

/// Has the house's routes lead somewhere, and its stage ask before quitting would lose a move.
void open_house(House& house);

/// Each turn of the loop: says how an import has gone, whatever screen is showing.
void tell_news(House& house);

}  // namespace parlour::scenes
