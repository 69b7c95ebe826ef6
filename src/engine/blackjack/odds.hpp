// The exact value of a decision, or of a whole round, for the cards that are unseen.
#pragma once

#include <stop_token>
#include <vector>

#include "rules/blackjack/table.hpp"

namespace parlour::blackjack {

/// All that a player at the table can know of a choice. Neither the hole card nor the shoe's order is in it.
struct Decision {
  Rules rules;
  std::vector<Points> hand;
  Points up = kAce;
  CardCounts unseen;            ///< The hole card included.
  CardCounts discards;          ///< What would be shuffled in if the shoe ran out.
  std::vector<Action> actions;  ///< Those allowed.
  int most_hands = 1;           ///< How many hands this one may become.

  [[nodiscard]] Total total() const;
  [[nodiscard]] bool about_insurance() const { return actions.back() == Action::Decline; }
  bool operator==(const Decision&) const = default;
};

/// The choice that waits at a table which is not between rounds.
[[nodiscard]] Decision decision_at(const Table& table);

/// A hand that has not been split, with chips enough for anything. Without `unseen`, it is the first out of a full
/// shoe. Throws OptionError if the cards are impossible.
[[nodiscard]] Decision decision_for(const Rules& rules, std::vector<Points> hand, Points up,
                                    const std::optional<CardCounts>& unseen = {});

struct ActionValue {
  Action action = Action::Stand;
  double value = 0;  ///< The mean gain per unit of the first bet, with the best play afterwards.
};

struct Advice {
  std::vector<ActionValue> values;  ///< Best first.
  double bust_on_hit = 0;
  double dealer_busts = 0;    ///< If the player stands.
  double dealer_natural = 0;  ///< Zero once the dealer has peeked.
  /// The shoe might not last for all of a split's hands, which makes that one value an estimate.
  bool split_estimated = false;

  [[nodiscard]] Action best() const { return values.front().action; }
  [[nodiscard]] std::optional<double> value_of(Action action) const;
  /// How much less than the best `action` is worth; exactly zero where they are equal.
  [[nodiscard]] double cost_of(Action action) const;
};

/// Hands are valued given that a peeking dealer has no natural; insurance is valued as a bet of its own.
[[nodiscard]] Advice advise(const Decision& decision);

/// Whether `shoe` is sure to last for one seat's unsplit hand, or one split, and the dealer.
[[nodiscard]] bool lasts_for_round(const CardCounts& shoe);

/// Throws OptionError unless `shoe` could be what is left of the rules' decks once `seen` are out.
void check_shoe(const Rules& rules, const CardCounts& shoe, const CardCounts& seen = {});

/// The mean gain of one round from `shoe`, per unit bet, with the best play and no insurance. The shoe must last.
/// Once stopped, the answer is worthless.
[[nodiscard]] double round_value(const Rules& rules, const CardCounts& shoe, const std::stop_token& stop = {});

}  // namespace parlour::blackjack
