// What makes each level as strong as it is, and the moves that the low ones make without thinking.
#pragma once

#include "base/random.hpp"
#include "engine/gomoku/network.hpp"
#include "engine/level.hpp"

namespace parlour::gomoku {

struct Skill {
  std::uint64_t nodes;   ///< The search's bound.
  Score noise;           ///< How much its estimates are blurred.
  int impulse = 0;       ///< How often, in percent, it plays what catches its eye instead of searching.
  int whim = 0;          ///< By how much promise chance may then lift a move.
  int misses_three = 0;  ///< How often, in percent, such a move overlooks the opponent's open three.
  int misses_four = 0;   ///< The same for a four.
};

/// For the levels from 2 up.
[[nodiscard]] Skill skill_of(Level level);

/// Level 1's move: any legal one that touches the last stone; failing that, any at all.
[[nodiscard]] Move random_neighbour(const Position& position, Random& random);

/// A move that looks good, with no look ahead. It always takes a five. kNoPoint if nothing catches the eye.
[[nodiscard]] Point impulsive_move(const Board& board, Evaluator& evaluator, const Skill& skill, Random& random);

}  // namespace parlour::gomoku
