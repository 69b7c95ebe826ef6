// Practice on the hands that a player gets wrong most.
#pragma once

#include <map>

#include "coach/blackjack/ledger.hpp"
#include "engine/blackjack/chart.hpp"

namespace parlour::blackjack {

/// The chart's cell for a decision on a hand.
[[nodiscard]] Situation situation_of(const Decision& decision);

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

struct Question {
  std::array<Card, 2> hand;
  Card up;
  Decision decision;  ///< From a full shoe.
  Situation situation;
  bool missed_before = false;
};

/// Three questions in four come from `weaknesses`, each as often as its score says; the rest are any hand that takes
/// thought. `previous` does not come twice running.
[[nodiscard]] Question next_question(const Rules& rules, const Weaknesses& weaknesses,
                                     const std::optional<Situation>& previous, Random& random);

}  // namespace parlour::blackjack
