// Even starts: the stones that Swap2 asks for, its choice of colour, and the balanced opening.
#pragma once

#include "engine/gomoku/budget.hpp"
#include "engine/gomoku/network.hpp"
#include "engine/gomoku/table.hpp"
#include "engine/search.hpp"

namespace parlour::gomoku {

class OpeningPlanner {
 public:
  OpeningPlanner(const Network& network, Table& table, Seed seed) : network_(network), table_(table), random_(seed) {}

  /// The next stone or choice of a Swap2 that is under way. The score is for the seat that moves.
  [[nodiscard]] SearchResult swap2_move(const Position& position, const Budget& budget);

  /// Three or five stones, after which neither side is far ahead.
  [[nodiscard]] std::vector<Move> balanced_start(const Position& position);

  /// A random legal cell that makes no four, near the stones if there are any. A pass if there is none.
  [[nodiscard]] Move scattered_stone(const Position& position);

 private:
  /// The stone that leaves the game most nearly even.
  SearchResult evening_stone(const Position& position, const Budget& budget);
  SearchResult colour_choice(const Position& position, const Budget& budget);
  Score worth(const Board& board, const Budget& budget);

  const Network& network_;
  Table& table_;
  Random random_;
  std::uint64_t nodes_ = 0;
};

}  // namespace parlour::gomoku
