// The trained weights of the 8 x 8 evaluation, laid out as in assets/othello/weights.bin.
#pragma once

#include "engine/othello/evaluation/patterns.hpp"
#include "engine/othello/evaluation/score.hpp"

namespace parlour::othello {

inline constexpr int kHidden = 32;
inline constexpr int kPhases = 13;

[[nodiscard]] constexpr int phase_of(int empties) { return std::min(empties / 4, kPhases - 1); }

/// A small network. The rows of a position are added up lane by lane, and the head of its phase turns the sums into
/// a score. All in whole numbers, so every processor finds the same, and in loops that compile to vector instructions.
struct Weights {
  static_assert(std::endian::native == std::endian::little, "the file is used where it lies");
  static constexpr int kLargestSum = 2047;
  static constexpr int kSumGain = 16;       ///< Brings a sum to 16 bits, of whose product the upper half is kept.
  static constexpr int kOutputUnit = 8192;  ///< To a Score.

  using Hidden = std::array<std::int16_t, kHidden>;
  struct Head {
    std::array<std::array<Hidden, 2>, kLanes> slopes;  ///< For a sum from 0 up, and for one below.
    Hidden bias;
    Hidden output;
  };

  std::array<Head, kPhases> heads;
  std::array<std::int8_t, std::size_t{kRows} * kLanes> rows;

  [[nodiscard, gnu::always_inline]] Score value(Sums sums, int empties) const {
    for (auto& sum : sums) sum = static_cast<std::int16_t>(kSumGain * std::clamp<int>(sum, -kLargestSum, kLargestSum));
    const Head& head = heads[phase_of(empties)];
    Hidden hidden = head.bias;
#pragma GCC unroll 16
    for (int lane = 0; lane < kLanes; ++lane) {
      const Hidden& slopes = head.slopes[lane][sums[lane] < 0 ? 1 : 0];
#pragma GCC unroll 4
      for (int i = 0; i < kHidden; ++i)
        hidden[i] = static_cast<std::int16_t>(hidden[i] + (sums[lane] * slopes[i] >> 16));
    }
    int output = kOutputUnit / 2;
    for (int i = 0; i < kHidden; ++i) output += std::max<std::int16_t>(hidden[i], 0) * head.output[i];
    return (output & -kOutputUnit) / kOutputUnit;
  }
};

/// They are part of the program's file, and the system reads in only the pages that a search touches.
[[nodiscard]] const Weights& trained_weights();

}  // namespace parlour::othello
