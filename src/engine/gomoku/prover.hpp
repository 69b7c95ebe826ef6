// Proves wins by threats: the attacker plays fours and open threes (VCT), and quiet moves that keep it well ahead. The
// defender tries every move that does not lose at once, its own fours included.
#pragma once

#include "engine/gomoku/budget.hpp"
#include "engine/gomoku/network.hpp"
#include "engine/gomoku/table.hpp"
#include "engine/gomoku/tactics.hpp"

namespace parlour::gomoku {

/// A win for the side to move, if one is found before `meter` is spent. The proof is left in `table`.
[[nodiscard]] std::optional<ForcedWin> win_by_threats(Board board, const Network& network, Table& table, Meter& meter);

}  // namespace parlour::gomoku
