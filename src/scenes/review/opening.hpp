// The ways to the coach's scenes. Each opens over the present one, and Esc comes back.
#pragma once

#include "game/record.hpp"
#include "scenes/house.hpp"

namespace parlour::scenes {

/// `record` has been checked.
void review_game(House& house, const Record& record);
void open_puzzles(House& house);
void take_first_steps(House& house, const GameId& game);

}  // namespace parlour::scenes
