// The positions of self-play games, as the network sees them, with what it should have answered.
#pragma once

#include "games.hpp"

namespace parlour::gomoku::training {

struct SampleCell {
  std::array<LineCode, 4> lines;
  std::array<std::uint8_t, 2> bearings;
  bool candidate;  ///< The search would weigh a move here.
};

struct Sample {
  std::vector<SampleCell> cells;    ///< The lively ones.
  std::optional<std::size_t> best;  ///< Among `cells`.
  float chance;                     ///< Of winning, for the mover.
  Side mover;
  Rules rules;
};

/// Leaves out the positions that the search settles without the network.
void add_samples(const Game& game, std::vector<Sample>& samples);

}  // namespace parlour::gomoku::training
