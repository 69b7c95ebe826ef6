#include "coach/blackjack/exam.hpp"

#include <algorithm>
#include <utility>

#include "coach/blackjack/wording.hpp"
#include "engine/blackjack/count.hpp"

namespace parlour::blackjack {
namespace {

/// The step that teaches a play, so that a miss comes back there.
Topic topic_of_play(const Decision& decision, const Ruling& ruling) {
  const auto cell = decision.about_insurance() ? std::nullopt : std::optional(situation_of(decision));
  if (ruling.index && ruling.play != ruling.by_chart) {
    return {Step::Departures, cell, ruling.true_count >= ruling.index->index ? 1 : 0,
            static_cast<int>(ruling.index->play)};
  }
  if (!cell || ruling.play == Action::Surrender) return {Step::Surrender, cell};
  return {cell->kind == HandKind::Hard ? Step::Hard : cell->kind == HandKind::Soft ? Step::Soft : Step::Pairs, cell};
}

}  // namespace

Exam::Exam(const Rules& rules, Strategy strategy, const Begun& begun)
    : table_({.rules = rules, .seats = kMostSeats, .chips = Chips::whole(100'000)}, begun.seed),
      strategy_(std::move(strategy)),
      by_chart_(rules, Standard::Chart),
      random_(derived(begun.seed, 1)),
      so_far_{begun.seed, {}} {
  find_question();
  for (const int value : begun.answers) {
    while (!question_ && !over()) go_on();
    if (!question_ || (value != kNoAnswer && std::ranges::count(question_->answers, value, &Answer::value) == 0)) break;
    answer(value);
  }
}

bool Exam::count_due() const {
  constexpr int kRoundsBetweenCounts = 5;
  return table_.rules().casino() && table_.round_over() && counted_after_ != table_.rounds_played() &&
         (table_.shuffle_due() || table_.rounds_played() % kRoundsBetweenCounts == 0);
}

bool Exam::over() const {
  if (question_ || answered_ || !table_.round_over()) return false;
  return table_.rules().casino() ? table_.shuffle_due() : table_.rounds_played() >= kSimpleRounds;
}

std::set<int> Exam::fair_counts() const {
  const CardCounts unseen = table_.unseen();
  std::set<int> counts;
  for (int error = -kDeckSize / 2; error <= kDeckSize / 2; ++error)
    counts.insert(count_of(count_of(unseen).running, std::max(unseen.size() + error, 1)).true_count());
  return counts;
}

Question Exam::on_the_hand() const {
  const Decision decision = decision_at(table_);
  const Ruling by_count = strategy_.ruling(decision);
  const bool taught = by_count.index && std::ranges::any_of(taught_indices(strategy_), [&](const Index& each) {
                        return each.situation == by_count.index->situation && each.play == by_count.index->play;
                      });
  // An index that the school has not taught is welcome, but not asked for.
  Question question = play_question(decision, taught ? by_count : by_chart_.ruling(decision));
  for (const int count : fair_counts())
    question.as_good.insert(static_cast<int>(strategy_.ruling(decision, count).play));
  const Topic topic = topic_of_play(decision, *question.ruling);
  if (std::ranges::count(topics_of(topic.step, table_.rules(), strategy_), topic) > 0) question.topic = topic;
  return question;
}

void Exam::find_question() {
  if (table_.phase() != Phase::Betting) {
    if (table_.turn().seat == 0) question_ = on_the_hand();
  } else if (count_due()) {
    counted_after_ = table_.rounds_played();
    question_ = count_question(count_of(table_.unseen()).running, random_);
  } else if (table_.rules().casino() && table_.turn().seat == 0 && !table_.shuffle_due()) {
    const Count count = count_of(table_.unseen());
    question_ = bet_question(count.true_count());
    question_->moral = tr("The running count is {1}.", signed_text(count.running, 0))
                           .then(tr("The true count is {1}.", signed_text(count.true_count(), 0)))
                           .then(question_->moral);
    for (const int fair : fair_counts()) question_->as_good.insert(Ramp{}.units_at(fair));
    question_->shown.bet = kSchoolUnit;
  }
}

bool Exam::answer(int value) {
  const Question question = std::exchange(question_, std::nullopt).value();
  so_far_.answers.push_back(value);
  outcomes_.push_back(question.accepts(value));
  const int made = value == kNoAnswer ? question.best : value;
  if (question.decision) {
    answered_ = Move{static_cast<Action>(made)};
  } else if (question.shown.bet) {
    answered_ = Move{Action::Bet, *question.shown.bet * made};
  } else {
    find_question();
  }
  return outcomes_.back();
}

Events Exam::go_on() {
  Move move{Action::Deal};
  if (answered_) {
    move = *std::exchange(answered_, std::nullopt);
  } else if (table_.phase() != Phase::Betting) {
    move = {by_chart_.play(table_)};
  } else if (table_.rules().casino()) {
    move = {Action::Bet, kSchoolUnit};
  }
  Events events;
  table_.play(move, &events);
  if (std::holds_alternative<TableCleared>(events.front())) round_events_.clear();
  round_events_.insert(round_events_.end(), events.begin(), events.end());
  find_question();
  return events;
}

std::optional<Begun> Exam::begun() const {
  const int most_misses = table_.rules().casino() ? 4 : 1;
  return std::ranges::count(outcomes_, false) > most_misses ? std::nullopt : std::optional(so_far_);
}

Attempt Exam::attempt(Stamp now) const {
  const auto right = static_cast<int>(std::ranges::count(outcomes_, true));
  const auto asked = static_cast<int>(outcomes_.size());
  const bool counted = !table_.rules().casino() || outcomes_.back();
  return {Step::LastTest, now, right, asked, counted && right >= pass_mark(Step::LastTest).needed(asked)};
}

}  // namespace parlour::blackjack
