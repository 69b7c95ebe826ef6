#include "coach/blackjack/coach.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace parlour::blackjack {

Coach::Coach(const Rules& rules, std::size_t seats, Wake wake, RoundValues known)
    : rules_(rules), wake_(std::move(wake)), round_values_(std::move(known)), ledgers_(seats) {}

void Coach::regrade(std::span<JudgedChoice> verdicts) const {
  for (JudgedChoice& each : verdicts) each = judge(strategy_, each.choice, each.advice);
}

void Coach::grade_by(Strategy strategy) {
  strategy_ = std::move(strategy);
  regrade(verdicts_);
  for (Ledger& ledger : ledgers_) ledger.decisions = ledger.best_plays = 0;
  for (const JudgedChoice& verdict : verdicts_) ledgers_[verdict.choice.seat].tally(verdict);
}

std::vector<JudgedChoice> Coach::mistakes() const {
  std::vector<JudgedChoice> found;
  std::ranges::copy_if(verdicts_, std::back_inserter(found), [](const JudgedChoice& one) { return one.cost() > 0; });
  return found;
}

void Coach::consider(const Decision& decision) {
  if (std::exchange(decision_, decision) == decision) return;
  advice_.reset();
  advising_.emplace(
      [decision, strategy = strategy_](const std::stop_token& /*stop*/) {
        // So that the chart's column is not left for the caller's thread to work out.
        if (strategy.standard() != Standard::Exact) static_cast<void>(strategy.ruling(decision));
        return advise(decision);
      },
      wake_);
}

const Advice& Coach::awaited_advice() {
  if (advising_) advice_ = advising_->take();
  advising_.reset();
  return advice_.value();
}

void Coach::review(RoundStory story) {
  rounds_.push_back(std::move(story));
  if (!reviewing_) start_review();
}

void Coach::start_review() {
  // A shoe too short for a round is refilled from the discards, which leaves all the cards in play.
  const RoundStory& round = rounds_.front();
  const CardCounts cards = lasts_for_round(round.shoe) ? round.shoe : CardCounts::of_decks(rules_.decks);
  ShoeCounts shoe{};
  for (Points card = kAce; card <= kTen; ++card) shoe[card - kAce] = cards[card];
  const auto found = round_values_.find(shoe);
  const auto known = found == round_values_.end() ? std::nullopt : std::optional(found->second);
  reviewing_.emplace(
      [rules = rules_, strategy = strategy_, choices = round.choices, cards, shoe, known](const std::stop_token& stop) {
        Reviewed reviewed{shoe, known ? *known : round_value(rules, cards, stop), strategy.standard()};
        for (const Choice& choice : choices)
          reviewed.verdicts.push_back(judge(strategy, choice, advise(choice.decision)));
        return reviewed;
      },
      wake_);
}

void Coach::finish_review() {
  auto [shoe, value, standard, verdicts] = reviewing_->take();
  reviewing_.reset();
  if (standard != strategy_.standard()) regrade(verdicts);
  round_values_[shoe] = value;
  for (std::size_t seat = 0; seat < ledgers_.size(); ++seat) ledgers_[seat].add(rounds_.front(), seat, value, verdicts);
  verdicts_.insert(verdicts_.end(), verdicts.begin(), verdicts.end());
  rounds_.pop_front();
  if (!rounds_.empty()) start_review();
}

void Coach::collect() {
  if (advising_ && advising_->done()) awaited_advice();
  if (reviewing_ && reviewing_->done()) finish_review();
}

void Coach::wait() {
  while (reviewing_) finish_review();
}

}  // namespace parlour::blackjack
