// Settles a position with each prover in turn, and plays the proof out as a line.
#pragma once

#include "engine/gomoku/searcher.hpp"
#include "engine/search.hpp"

namespace parlour::gomoku {

/// The game is not over. The line of a win or a loss ends with the five.
[[nodiscard]] Solution solve_board(const Board& board, const Network& network, Table& table, SearchPlan plan,
                                   int threads);

}  // namespace parlour::gomoku
