// Blackjack's row of the catalogue: its table, its tile and its rules in words.
#pragma once

#include "scenes/parts/game_look.hpp"

namespace parlour::scenes {

[[nodiscard]] GameLook blackjack_look();

}  // namespace parlour::scenes
