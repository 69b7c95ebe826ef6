#include "coach/blackjack/coach.hpp"

#include "system/job.hpp"

namespace parlour::blackjack {

Coach::Coach(const Rules& rules, std::size_t seats, Wake wake, RoundValues known)
    : rules_(rules), wake_(std::move(wake)), round_values_(std::move(known)), ledgers_(seats) {}

void Coach::consider(const Decision& decision) {
  if (std::exchange(decision_, decision) == decision) return;
  advice_.reset();
  advising_.emplace([decision](const std::stop_token& /*stop*/) { return advise(decision); }, wake_);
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
      [rules = rules_, choices = round.choices, cards, shoe, known](const std::stop_token& stop) {
        Reviewed reviewed{shoe, known ? *known : round_value(rules, cards, stop)};
        for (const Choice& choice : choices) reviewed.verdicts.push_back({choice, advise(choice.decision)});
        return reviewed;
      },
      wake_);
}

void Coach::finish_review() {
  const auto [shoe, value, verdicts] = reviewing_->take();
  reviewing_.reset();
  round_values_[shoe] = value;
  for (std::size_t seat = 0; seat < ledgers_.size(); ++seat) ledgers_[seat].add(rounds_.front(), seat, value, verdicts);
  std::ranges::copy_if(verdicts, std::back_inserter(mistakes_), [](const JudgedChoice& one) { return one.cost() > 0; });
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
