#include "engine/blackjack/chart.hpp"

#include <algorithm>
#include <map>

#include "engine/blackjack/analysis.hpp"
#include "engine/blackjack/odds.hpp"

namespace parlour::blackjack {

Situation situation_of(const Rules& rules, Points first, Points second, Points up) {
  const bool splits = first == second && rules.split_hands > 1;
  return Situation::of(Holding::of(first, second).total(rules), splits ? std::optional(first) : std::nullopt, up);
}

Chart::Chart(const Rules& rules, const std::stop_token& stop) {
  // Each cell sums its two-card hands, weighted by how often they are dealt.
  std::map<Situation, std::map<Action, double>> sums;
  for (Points up = kAce; up <= kTen; ++up) {
    const CardCounts shoe = CardCounts::of_decks(rules.decks).without(up);
    Analysis analysis(rules, up, shoe);
    for (Points first = kAce; first <= kTen; ++first) {
      for (Points second = first; second <= kTen; ++second) {
        if (stop.stop_requested()) return;
        const Holding hand = Holding::of(first, second);
        const double weight = shoe[first] * shoe.without(first)[second] * (first == second ? 1 : 2);
        for (const Action action : decision_for(rules, {first, second}, up).actions) {
          const double value = weight * analysis.value(hand, action, rules.split_hands);
          if (action != Action::Split) sums[Situation::of(hand.total(rules), std::nullopt, up)][action] += value;
          if (first == second && rules.split_hands > 1) sums[{HandKind::Pair, first, up}][action] += value;
        }
      }
    }
  }
  for (const auto& cell : sums) {
    std::vector<Action>& actions = cells_[place(cell.first)];
    for (const auto& each : cell.second) actions.push_back(each.first);
    std::ranges::stable_sort(actions, std::greater{}, [&](Action action) { return cell.second.at(action); });
  }
}

}  // namespace parlour::blackjack
