// Practice on the hands that a player gets wrong most.
#pragma once

#include <map>

#include "coach/blackjack/ledger.hpp"
#include "engine/blackjack/chart.hpp"

namespace parlour::blackjack {

/// A score for each cell of the chart: a mistake adds two, and a right play takes one away.
class Weaknesses {
 public:
  /// Reads what `text` wrote, and skips whatever it cannot.
  [[nodiscard]] static Weaknesses parse(std::string_view stored);
  /// Such as "hard:16:10=4 pair:8:1=2".
  [[nodiscard]] std::string text() const;

  void note(Situation situation, bool right);
  [[nodiscard]] const std::map<Situation, int>& scores() const { return scores_; }

 private:
  std::map<Situation, int> scores_;
};

/// Such as "hard:16:10".
[[nodiscard]] std::string to_text(Situation situation);
/// A ten is any of the four ranks.
[[nodiscard]] Card card_worth(Points points, Suit suit, Random& random);

struct Dealt {
  Cards hand;
  Card up;
  Decision decision;  ///< From a full shoe.
};
/// Two cards that make the situation and leave a choice, if any do.
[[nodiscard]] std::optional<Dealt> deal_of(const Rules& rules, Situation situation, Random& random);

/// Three in four come from `weaknesses`, each as often as its score says; the rest are any hand that takes thought.
/// `previous` does not come twice running.
[[nodiscard]] Situation next_situation(const Rules& rules, const Weaknesses& weaknesses,
                                       const std::optional<Situation>& previous, Random& random);

}  // namespace parlour::blackjack
