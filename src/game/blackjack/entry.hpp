// Blackjack's row in the table of games.
#pragma once

#include "game/games.hpp"
#include "rules/blackjack/table.hpp"

namespace parlour::blackjack {

[[nodiscard]] Game game_entry();

}  // namespace parlour::blackjack
