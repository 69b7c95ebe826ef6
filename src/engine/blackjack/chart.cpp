#include "engine/blackjack/chart.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "engine/blackjack/analysis.hpp"

namespace parlour::blackjack {

Situation situation_of(const Rules& rules, Points first, Points second, Points up) {
  const bool splits = first == second && rules.split_hands > 1;
  return Situation::of(Holding::of(first, second).total(rules), splits ? std::optional(first) : std::nullopt, up);
}

Situation situation_of(const Decision& decision) {
  const bool splits = std::ranges::find(decision.actions, Action::Split) != decision.actions.end();
  return Situation::of(decision.total(), splits ? std::optional(decision.hand[0]) : std::nullopt, decision.up);
}

std::vector<CellPart> column_parts(const Rules& rules, Points up, Analysis& analysis) {
  const CardCounts full = CardCounts::of_decks(rules.decks);
  const CardCounts rest = full.without(up);
  std::vector<CellPart> parts;
  for (Points first = kAce; first <= kTen; ++first) {
    for (Points second = first; second <= kTen; ++second) {
      const Holding hand = Holding::of(first, second);
      const double chance = full.chance_of(up) * rest.chance_of(first) * rest.without(first).chance_of(second) *
                            (first == second ? 1 : 2);
      const Situation by_total = Situation::of(hand.total(rules), std::nullopt, up);
      const Situation dealt = situation_of(rules, first, second, up);
      for (const Action action : decision_for(rules, {first, second}, up).actions) {
        const double value = analysis.value(hand, action, rules.split_hands);
        if (action != Action::Split) parts.push_back({by_total, action, hand, chance, value});
        if (dealt != by_total) parts.push_back({dealt, action, hand, chance, value});
      }
    }
  }
  return parts;
}

struct Chart::Cells {
  Rules rules;
  std::array<std::once_flag, kTen> worked_out;
  std::array<std::vector<Action>, Situation::kPlaces> rankings;

  void work_out(Points up) {
    std::map<Situation, std::map<Action, double>> sums;
    Analysis analysis(rules, up, CardCounts::of_decks(rules.decks).without(up));
    for (const CellPart& part : column_parts(rules, up, analysis)) {
      sums[part.cell][part.action] += part.chance * part.value;
    }
    for (const auto& cell : sums) {
      std::vector<Action>& actions = rankings[cell.first.place()];
      for (const auto& each : cell.second) actions.push_back(each.first);
      std::ranges::stable_sort(actions, std::greater{}, [&](Action action) { return cell.second.at(action); });
    }
  }
};

Chart::Chart(const Rules& rules) : cells_(std::make_shared<Cells>()) { cells_->rules = rules; }

std::span<const Action> Chart::ranking(Situation situation) const {
  std::call_once(cells_->worked_out[situation.up - 1], [&] { cells_->work_out(situation.up); });
  return cells_->rankings[situation.place()];
}

}  // namespace parlour::blackjack
