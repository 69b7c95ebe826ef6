// The trained weights of the 8 x 8 evaluation, laid out as in assets/othello/weights.bin.
#pragma once

#include "engine/othello/evaluation/patterns.hpp"
#include "engine/othello/evaluation/score.hpp"

namespace parlour::othello {

inline constexpr int kPhases = 11;
inline constexpr int kMobilities = 24;  ///< More moves than this count as the most.

[[nodiscard]] constexpr int phase_of(int empties) { return std::clamp((empties - 6) / 4, 0, kPhases - 1); }

/// Single bytes throughout, so the file is the same on every processor and is used where it lies.
struct Weights {
  using ByMobility = std::array<std::int8_t, kMobilities>;
  static constexpr Score kMobilityUnit = 2;

  std::array<std::array<std::int8_t, kWeightsPerPhase>, kPhases> patterns;  ///< In the unit of Score.
  std::array<std::array<ByMobility, 2>, 64> mobility;                       ///< By empty cells; the mover's first.

  [[nodiscard]] Score value(const Readings& readings, int empties, int my_moves, int their_moves) const {
    Score sum = kMobilityUnit * (mobility[empties][0][std::min(my_moves, kMobilities - 1)] +
                                 mobility[empties][1][std::min(their_moves, kMobilities - 1)]);
    const std::int8_t* const table = patterns[phase_of(empties)].data();
#pragma GCC unroll 64
    for (int i = 0; i < kFeatures; ++i) sum += (table + kFeatureList[i].origin)[readings.of[i]];
    return sum;
  }
};

/// They are part of the program's file, and the system reads in only the pages that a search touches.
[[nodiscard]] const Weights& trained_weights();

}  // namespace parlour::othello
