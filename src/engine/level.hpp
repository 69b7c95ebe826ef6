// How strongly the computer plays.
#pragma once

#include <compare>

namespace parlour {

struct Level {
  int value = 1;

  auto operator<=>(const Level&) const = default;
};
inline constexpr Level kWeakest{1};
inline constexpr Level kStrongest{8};

/// A place on the ladder, on a rung or between two. Below the first rung, the computer gives moves away.
struct Strength {
  static constexpr int kRung = 100;

  int steps = kRung;  ///< A hundred to a level, from 0 to 800.

  constexpr Strength() = default;
  explicit constexpr Strength(int count) : steps(count) {}
  constexpr Strength(Level level) : steps(level.value * kRung) {}

  [[nodiscard]] constexpr Level nearest() const { return {steps < kRung ? 1 : (steps + kRung / 2) / kRung}; }
  auto operator<=>(const Strength&) const = default;
};

}  // namespace parlour
