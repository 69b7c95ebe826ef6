#include "coach/blackjack/coach.hpp"

#include "system/job.hpp"

namespace parlour::blackjack {

Coach::Coach(const Rules& rules, std::size_t seats, const std::function<void()>& wake)
    : rules_(rules), ledgers_(seats), urgent_(wake), patient_(wake) {
  patient_.post([](const std::stop_token& /*stop*/) { give_way_to_window(); });
}

void Coach::consider(const Decision& decision) {
  {
    const std::scoped_lock lock(mutex_);
    if (decision_ == decision) return;
    decision_ = decision;
    advice_.reset();
  }
  urgent_.post([this, decision](const std::stop_token& /*stop*/) {
    Advice advice = advise(decision);
    const std::scoped_lock lock(mutex_);
    if (decision_ == decision) advice_ = std::move(advice);
  });
}

std::optional<Advice> Coach::advice() const {
  const std::scoped_lock lock(mutex_);
  return advice_;
}

Advice Coach::awaited_advice() const {
  if (!advice()) urgent_.wait();
  return advice().value();
}

double Coach::value_of_round(const CardCounts& shoe, const std::stop_token& stop) {
  // A shoe too short for a round is refilled from the discards, which leaves all the cards in play.
  const CardCounts cards = lasts_for_round(shoe) ? shoe : CardCounts::of_decks(rules_.decks);
  std::string key;
  for (Points card = kAce; card <= kTen; ++card) key.append(std::to_string(cards[card])).append(",");
  {
    const std::scoped_lock lock(mutex_);
    if (const auto known = parse_number<double>(round_values_.text(key).value_or(""))) return *known;
  }
  const double value = round_value(rules_, cards, stop);
  if (stop.stop_requested()) return value;  // It is worthless, and so is not kept.
  const std::scoped_lock lock(mutex_);
  round_values_.set(key, exact_text(value));
  return value;
}

Options Coach::round_values() const {
  const std::scoped_lock lock(mutex_);
  return round_values_;
}

void Coach::recall(Options values) {
  const std::scoped_lock lock(mutex_);
  round_values_ = std::move(values);
}

void Coach::review(RoundStory story) {
  patient_.post([this, round = std::move(story)](const std::stop_token& stop) {
    std::vector<JudgedChoice> verdicts;
    verdicts.reserve(round.choices.size());
    for (const Choice& choice : round.choices) verdicts.push_back({choice, advise(choice.decision)});
    const double value = value_of_round(round.shoe, stop);
    const std::scoped_lock lock(mutex_);
    for (std::size_t seat = 0; seat < ledgers_.size(); ++seat) ledgers_[seat].add(round, seat, value, verdicts);
    std::ranges::copy_if(verdicts, std::back_inserter(mistakes_),
                         [](const JudgedChoice& each) { return each.cost() > 0; });
  });
}

Ledger Coach::ledger(std::size_t seat) const {
  const std::scoped_lock lock(mutex_);
  return ledgers_[seat];
}

std::vector<JudgedChoice> Coach::mistakes() const {
  const std::scoped_lock lock(mutex_);
  return mistakes_;
}

void Coach::wait() const {
  urgent_.wait();
  patient_.wait();
}

}  // namespace parlour::blackjack
