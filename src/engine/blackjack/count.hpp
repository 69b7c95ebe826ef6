// The Hi-Lo count, and bets that follow it.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/blackjack/table.hpp"

namespace parlour::blackjack {

[[nodiscard]] constexpr int tag_of(Points card) {
  return static_cast<int>(card >= 2 && card <= 6) - static_cast<int>(card == kAce || card == kTen);
}

struct Count {
  int running = 0;
  double per_deck = 0;  ///< For each 52 unseen cards, of which the hole card is one.

  /// Rounded down. Every index and every ramp goes by this.
  [[nodiscard]] int true_count() const { return static_cast<int>(std::floor(per_deck)); }
};

[[nodiscard]] constexpr Count count_of(int running, int unseen_cards) {
  return {running, unseen_cards > 0 ? static_cast<double>(running * kDeckSize) / unseen_cards : 0};
}
[[nodiscard]] Count count_of(const CardCounts& unseen);
/// Between rounds. It is zero where a shuffle comes first.
[[nodiscard]] Count count_for_bet(const Table& table);

/// What one swap of `skewed` adds to the running count.
inline constexpr int kCountPerSwap = 10;
/// `unseen` with a card of each low rank swapped for one of each high rank, `swaps` times; the other way if negative.
[[nodiscard]] CardCounts skewed(CardCounts unseen, int swaps);

/// How many units to bet: the first at a true count of +1 or less, the next at +2, and the last from its count up.
struct Ramp {
  static constexpr std::size_t kMostSteps = 10;
  static constexpr int kMostUnits = 100;

  std::vector<int> units{1, 2, 4, 8, 12};

  /// Reads "1,2,4,8,12". None for anything else, or past the limits.
  [[nodiscard]] static std::optional<Ramp> parse(std::string_view text);
  [[nodiscard]] static constexpr std::size_t step_at(int true_count) {
    return static_cast<std::size_t>(std::clamp(true_count, 1, static_cast<int>(kMostSteps)) - 1);
  }

  [[nodiscard]] int units_on(std::size_t step) const { return units[std::min(step, units.size() - 1)]; }
  [[nodiscard]] int units_at(int true_count) const { return units_on(step_at(true_count)); }
  bool operator==(const Ramp&) const = default;
};

[[nodiscard]] std::string to_text(const Ramp& ramp);

}  // namespace parlour::blackjack
