#include "coach/blackjack/ledger.hpp"

#include <utility>

namespace parlour::blackjack {

JudgedChoice judge(const Strategy& strategy, Choice choice, Advice advice) {
  const double loss = strategy.cost(choice.decision, advice, choice.taken);
  const Ruling ruling = strategy.standard() == Standard::Exact
                            ? Ruling{.play = advice.best(), .true_count = count_of(choice.decision.unseen).true_count()}
                            : strategy.ruling(choice.decision);
  return {std::move(choice), std::move(advice), ruling, loss};
}

void Ledger::add(const RoundStory& story, std::size_t seat, double round_value,
                 std::span<const JudgedChoice> verdicts) {
  double worth = round_value;
  for (const JudgedChoice& verdict : verdicts) {
    if (verdict.choice.seat != seat) continue;
    const Action taken = verdict.choice.taken;
    const Advice& exact = verdict.advice;
    worth += verdict.choice.decision.about_insurance() ? *exact.value_of(taken) : -exact.cost_of(taken);
    tally(verdict);
  }
  const Point last = points.back();
  points.push_back({last.won + story.gains[seat].amount(), last.worth + worth * story.bets[seat].amount()});
}

void Ledger::tally(const JudgedChoice& verdict) {
  if (verdict.advice.values.size() < 2) return;
  ++decisions;
  if (verdict.cost() == 0) ++best_plays;
}

}  // namespace parlour::blackjack
