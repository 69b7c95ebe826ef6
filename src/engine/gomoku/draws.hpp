// Proves draws, on boards that are small or nearly spent.
#pragma once

#include "engine/gomoku/board.hpp"
#include "engine/gomoku/budget.hpp"
#include "engine/gomoku/table.hpp"

namespace parlour::gomoku {

/// Faultless play from here to the full board, if neither side can force a five and that is shown before `meter` is
/// spent. Gives up at once while many fives are still possible.
[[nodiscard]] std::optional<std::vector<Move>> drawn_line(Board board, Table& table, Meter& meter);

}  // namespace parlour::gomoku
