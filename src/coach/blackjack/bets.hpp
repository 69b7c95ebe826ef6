// Bets, graded against the ramp that the player has set.
#pragma once

#include "engine/judgement.hpp"
#include "game/blackjack/sitting.hpp"

namespace parlour::blackjack {

struct BetPlan {
  Ramp ramp;
  Chips unit = Chips::whole(10);
  Chips bankroll = Chips::whole(10'000);  ///< Only for the risk of ruin.

  [[nodiscard]] Chips bet_at(int true_count) const { return unit * ramp.units_at(true_count); }
  bool operator==(const BetPlan&) const = default;
};

struct JudgedBet {
  std::size_t seat = 0;
  std::int64_t round = 0;  ///< Counted from 1 in the sitting.
  int true_count = 0;
  Chips bet;
  Chips wanted;  ///< The ramp's, as far as the seat could afford it.

  [[nodiscard]] bool right() const { return bet == wanted; }
  /// By how many times too large or too small it is.
  [[nodiscard]] Verdict verdict() const;
};

/// For the seat that is about to bet.
[[nodiscard]] JudgedBet judge_bet(const BetPlan& plan, const Table& table, Chips bet);
/// Those of the rounds that are over and have their stories; none under the `simple` rules.
[[nodiscard]] std::vector<JudgedBet> judge_bets(const Sitting& sitting, const BetPlan& plan);
/// From 0 to 100: a bet earns 100, 50 at twice or half the ramp's, and nothing at a blunder. None without a bet.
[[nodiscard]] std::optional<double> accuracy_of(std::span<const JudgedBet> bets, std::size_t seat);

}  // namespace parlour::blackjack
