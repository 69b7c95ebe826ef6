// Blackjack's row in the table of games.
#pragma once

#include "game/games.hpp"
#include "rules/blackjack/table.hpp"

namespace parlour::blackjack {

/// A sitting has no winner, and counts as over whenever its latest round is. A contest is over only at its end.
[[nodiscard]] Checked checked_at(Record record, const Table& table);

[[nodiscard]] GameEntry game_entry();

}  // namespace parlour::blackjack
