// Makes the screen that a route asks for. Only this file knows them all.
#pragma once

#include "scenes/route/house.hpp"

namespace parlour::scenes {

/// Has the house's routes lead somewhere, and its stage ask before quitting would lose a move.
void open_house(House& house);

/// What there is to say about a game that was read from a file.
[[nodiscard]] Phrase notes_sentence(const OpenedGame& game);

/// Each turn of the loop: says how an import has gone, whatever screen is showing.
void tell_news(House& house);

}  // namespace parlour::scenes
