// Luck apart from skill: the chips that a player won, beside the chips that the decisions were worth.
#pragma once

#include <array>
#include <map>

#include "engine/blackjack/strategy.hpp"
#include "game/blackjack/sitting.hpp"

namespace parlour::blackjack {

struct JudgedChoice {
  Choice choice;
  Advice advice;  ///< The exact values, whatever the standard.
  Ruling ruling{.play = advice.best()};
  double loss = advice.cost_of(choice.taken);

  /// Per unit bet, by the ruling's standard.
  [[nodiscard]] double cost() const { return loss; }
  [[nodiscard]] double chips_cost() const { return cost() * choice.bet.value_or(kSmallestBet).amount(); }
};

[[nodiscard]] JudgedChoice judge(const Strategy& strategy, Choice choice, Advice advice);

/// The cards in a shoe, by their points from the ace to the ten.
using ShoeCounts = std::array<int, kTen>;
/// The value of a round from each shoe met, which is all that is slow in a review.
using RoundValues = std::map<ShoeCounts, double>;

struct Ledger {
  /// Running sums, in chips.
  struct Point {
    double won = 0;
    double worth = 0;

    [[nodiscard]] double luck() const { return won - worth; }
  };

  std::vector<Point> points{Point{}};  ///< Before the first round, and after each.
  int decisions = 0;
  int best_plays = 0;  ///< By the standard.

  /// A round is worth its bet times `round_value`, the value of the best play from that shoe, less what the seat's
  /// other plays cost, exactly. Insurance adds what it is worth as a bet of its own.
  void add(const RoundStory& story, std::size_t seat, double round_value, std::span<const JudgedChoice> verdicts);
  /// Counts a decision of the seat, unless it had no choice.
  void tally(const JudgedChoice& verdict);
};

}  // namespace parlour::blackjack
