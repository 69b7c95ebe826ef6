// Multi-ProbCut's model: how far a deep search's score strays from that of a shallow one.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/othello/evaluation/score.hpp"

namespace parlour::othello {

/// How sure a shallow search must be before it stands in for a deep one. Exact never lets it.
enum class Certainty : std::uint8_t { Bold, Usual, Careful, Exact };

/// How far a search looks, and how thoroughly. The depth never exceeds the empty cells, and a pass takes none of it.
struct Horizon {
  int depth = 0;
  Certainty certainty = Certainty::Exact;

  [[nodiscard]] constexpr Horizon next() const { return {depth - 1, certainty}; }
  [[nodiscard]] constexpr bool covers(Horizon other) const {
    return depth >= other.depth && certainty >= other.certainty;
  }
  /// Depth counts before certainty.
  [[nodiscard]] constexpr bool exceeds(Horizon other) const {
    return depth != other.depth ? depth > other.depth : certainty > other.certainty;
  }
  bool operator==(const Horizon&) const = default;
};

inline constexpr int kLeastProbCutDepth = 2;

/// The depth of the search that predicts one of `depth`. Both end on the same side's move.
[[nodiscard]] constexpr int probe_depth(int depth) { return depth / 5 * 2 + depth % 2; }

/// The terms of the model, whose factors `othello-calibrate` fits.
[[nodiscard]] constexpr std::array<int, 4> spread_terms(int empties, int depth, int probe) {
  return {1, std::min(empties, 50), std::min(depth, 14), std::min(probe, 8)};
}

/// By how much the probe must clear a bound. All in whole numbers, so that every processor prunes alike.
[[nodiscard]] constexpr Score probcut_margin(int empties, Horizon horizon, int probe) {
  constexpr std::array<int, 4> kFactors{6098, -113, 183, -397};  // thousandths of a disc
  constexpr std::array<int, 3> kDeviations{10, 15, 22};          // tenths, by Certainty
  const std::array<int, 4> terms = spread_terms(empties, horizon.depth, probe);
  int spread = 0;
  for (std::size_t i = 0; i < terms.size(); ++i) spread += kFactors[i] * terms[i];
  return std::max(spread, 1500) * kDeviations[static_cast<std::size_t>(horizon.certainty)] * kDisc / 10'000;
}

}  // namespace parlour::othello
