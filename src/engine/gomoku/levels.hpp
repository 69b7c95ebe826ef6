// What makes each level as strong as it is, and the moves that the low ones make without thinking.
#pragma once

#include "base/random.hpp"
#include "engine/gomoku/network.hpp"
#include "engine/rungs.hpp"

namespace parlour::gomoku {

struct Skill {
  std::uint64_t nodes;   ///< The search's bound.
  Score noise;           ///< How much its estimates are blurred.
  int impulse = 0;       ///< How often, in percent, it plays what catches its eye instead of searching.
  int whim = 0;          ///< By how much promise chance may then lift a move.
  int misses_three = 0;  ///< How often, in percent, such a move overlooks the opponent's open three.
  int misses_four = 0;   ///< The same for a four.
  Score liking = 0;      ///< By how much it overrates the moves that it is fond of.
  int amends = 0;        ///< The percent more nodes, and less whim, that make up for what its taste costs it.
};

/// For the levels from 2 up, and the way from the seventh to the last.
[[nodiscard]] Skill skill_of(const SearchLimits& limits);

/// Level 1's move: any legal one that touches the last stone; failing that, any at all. A `liked` one is likelier.
[[nodiscard]] Move random_neighbour(const Position& position, const PointSet& liked, Random& random);

/// A move that looks good, with no look ahead. It always takes a five. kNoPoint if nothing catches the eye.
[[nodiscard]] Point impulsive_move(const Board& board, Evaluator& evaluator, const Skill& skill, const PointSet& liked,
                                   Random& random);

}  // namespace parlour::gomoku
