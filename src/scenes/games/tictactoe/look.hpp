// Tic-tac-toe's row of the catalogue: its art, its tile and its rules in words.
#pragma once

#include "scenes/parts/game_look.hpp"

namespace parlour::scenes {

[[nodiscard]] GameLook tictactoe_look();

}  // namespace parlour::scenes
