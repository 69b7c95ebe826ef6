// Blackjack's row in the table of games.
#pragma once

#include "play/games.hpp"

namespace parlour::blackjack {

/// A sitting has no winner, and counts as over whenever its latest round is.
[[nodiscard]] play::GameEntry game_entry();

}  // namespace parlour::blackjack
