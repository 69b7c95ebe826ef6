// Even starts: the stones, offers and choices that a tournament's opening asks for, and the balanced opening.
#pragma once

#include "engine/gomoku/budget.hpp"
#include "engine/gomoku/network.hpp"
#include "engine/gomoku/searcher.hpp"
#include "engine/search.hpp"

namespace parlour::gomoku {

class OpeningPlanner {
 public:
  OpeningPlanner(const Network& network, Table& table, Seed seed) : network_(network), table_(table), random_(seed) {}

  /// The next move of an opening that is under way. The score is for the seat that moves.
  [[nodiscard]] SearchResult opening_move(const Position& position, const Budget& budget);

  /// Three or five stones, after which neither side is far ahead.
  [[nodiscard]] std::vector<Move> balanced_start(const Position& position);

  /// A random legal cell that makes no four, near the stones if there are any. A pass if there is none.
  [[nodiscard]] Move scattered_stone(const Position& position);

 private:
  /// Whoever has a choice to come is best given an even game.
  enum class Aim : std::uint8_t { Even, Ahead };

  SearchResult weighed_stone(const Position& position, const Budget& budget, Aim aim);
  /// Black's best `count` that could still be offered, best first, of which no two are mirror images.
  std::vector<RootMove> fifth_moves(const Position& position, int count, const Budget& budget);
  SearchResult number_of_offers(const Position& position, const Budget& budget);
  SearchResult colour_choice(const Position& position, const Budget& budget);
  Score worth(const Board& board, const Budget& budget);

  const Network& network_;
  Table& table_;
  Random random_;
  std::uint64_t nodes_ = 0;
};

}  // namespace parlour::gomoku
