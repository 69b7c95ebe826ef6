// How an engine plays between two levels.
#pragma once

#include "engine/search.hpp"

namespace parlour {

/// Plays the worst move that it sees. Only a strength below the first rung ever draws it.
inline constexpr Level kGiving{0};

/// The rung below or the one above, for this move: the nearer, the likelier.
[[nodiscard]] inline Level level_drawn(const SearchLimits& limits) {
  if (!limits.strength) return limits.level;
  constexpr std::uint64_t kStream = 1000;
  return {(limits.strength->steps + Random(derived(limits.seed, kStream)).below(Strength::kRung)) / Strength::kRung};
}

/// From 1 to 99 on the way from level 7 to level 8, and else zero.
[[nodiscard]] inline int steps_past_seven(const SearchLimits& limits) {
  const int steps = limits.strength ? limits.strength->steps - Strength(Level{7}).steps : 0;
  return steps > 0 && steps < Strength::kRung ? steps : 0;
}

/// The limits with their level for this move. The last gap is too wide to bridge by chance, so there it is level 7,
/// and the engine adds to that level's work.
[[nodiscard]] inline SearchLimits for_one_move(SearchLimits limits) {
  limits.level = steps_past_seven(limits) > 0 ? Level{7} : level_drawn(limits);
  return limits;
}

/// `amount`, doubled for each ten of `tenths`. In whole numbers, so that every machine agrees.
[[nodiscard]] constexpr std::uint64_t doubled(std::uint64_t amount, int tenths) {
  return (amount << (tenths / 10)) * (10 + tenths % 10) / 10;
}

}  // namespace parlour
