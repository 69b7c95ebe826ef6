// Basic strategy, worked out for one table's rules: the best play by total, against each up card, from a full shoe.
#pragma once

#include <array>
#include <span>
#include <stop_token>
#include <vector>

#include "rules/blackjack/move.hpp"
#include "rules/blackjack/setup.hpp"

namespace parlour::blackjack {

enum class HandKind : std::uint8_t { Hard, Soft, Pair };

/// One cell of the chart.
struct Situation {
  HandKind kind = HandKind::Hard;
  int value = 0;  ///< The total; for a pair, the points of one card.
  Points up = kAce;

  /// `pair` is the points of one card, if the hand is a pair that may be split.
  [[nodiscard]] static constexpr Situation of(Total total, std::optional<Points> pair, Points up) {
    if (pair) return {HandKind::Pair, *pair, up};
    return {total.soft ? HandKind::Soft : HandKind::Hard, total.value, up};
  }
  auto operator<=>(const Situation&) const = default;
};

/// The situation that these two cards make.
[[nodiscard]] Situation situation_of(const Rules& rules, Points first, Points second, Points up);

class Chart {
 public:
  /// One that was stopped is empty, and must not be asked.
  explicit Chart(const Rules& rules, const std::stop_token& stop = {});

  /// The actions that the table allows there, best first; empty where the situation cannot arise.
  [[nodiscard]] std::span<const Action> ranking(Situation situation) const { return cells_[place(situation)]; }

 private:
  static constexpr std::size_t kKinds = 3;
  [[nodiscard]] static constexpr std::size_t place(Situation situation) {
    return (static_cast<std::size_t>(situation.kind) * (kTwentyOne + 1) + situation.value) * kTen + situation.up - 1;
  }

  std::vector<std::vector<Action>> cells_{kKinds * (kTwentyOne + 1) * kTen};
};

}  // namespace parlour::blackjack
