#include "coach/blackjack/ledger.hpp"

namespace parlour::blackjack {

void Ledger::add(const RoundStory& story, std::size_t seat, double round_value,
                 std::span<const JudgedChoice> verdicts) {
  double worth = round_value;
  for (const JudgedChoice& verdict : verdicts) {
    if (verdict.choice.seat != seat) continue;
    const Action taken = verdict.choice.taken;
    worth += verdict.choice.decision.about_insurance() ? *verdict.advice.value_of(taken) : -verdict.cost();
    if (verdict.advice.values.size() < 2) continue;
    ++decisions;
    if (verdict.cost() == 0) ++best_plays;
  }
  const Point last = points.back();
  points.push_back({last.won + story.gains[seat].amount(), last.worth + worth * story.bets[seat].amount()});
}

}  // namespace parlour::blackjack
