// A search on several threads: each searches the whole position, and they help each other through the table.
#pragma once

#include "engine/gomoku/searcher.hpp"

namespace parlour::gomoku {

struct TeamResult {
  std::vector<RootMove> moves;  ///< As Searcher::run gives them.
  std::uint64_t nodes;
};

/// The calling thread is one of `threads`. It alone reports progress and counts against the budget's nodes.
[[nodiscard]] TeamResult search_together(const Board& board, const Network& network, Table& table,
                                         const SearchPlan& plan, int threads);

}  // namespace parlour::gomoku
