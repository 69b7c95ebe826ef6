#include "session/blackjack_session.hpp"

#include <algorithm>
#include <utility>

#include "library/drills.hpp"
#include "library/household.hpp"
#include "library/settings.hpp"

namespace parlour::blackjack {
namespace {

/// A stored word that this release does not know counts as the default.
template <class Value, std::size_t Size>
Value stored_choice(const Options& stored, std::string_view name, const std::array<Named<Value>, Size>& names) {
  const auto found = std::ranges::find(names, stored.text(name).value_or(""), &Named<Value>::name);
  return (found == names.end() ? names.front() : *found).value;
}

}  // namespace

BlackjackSession::BlackjackSession(Library& library, const Start& start, const Wake& wake)
    : Session(library, start),
      sitting_(start.record),
      coach_(table().rules(), table().seats().size(), wake),
      wake_(wake) {
  if (!library.household().may_bet(record().players)) {
    coach_mode_ = CoachMode::Off;  // A child asks for the coach, and is not met by it.
  } else if (!record().night) {
    const Options stored = library.settings().of(Section::Blackjack);
    coach_mode_ = stored_choice(stored, "coach", kCoachModes);
    counting_ = stored_choice(stored, "count", kCountings);
  }
  for (const RoundStory& story : sitting_.stories()) coach_.review(story);
  adopt(standard_of(library));
  read_bet_plan();
  bets_ = judge_bets(sitting_, bet_plan_);
  await_decision();
  save();
}

bool BlackjackSession::may_count() const {
  return table().rules().casino() && library().household().may_bet(record().players);
}

void BlackjackSession::adopt(Standard standard) {
  standard_ = standard == Standard::Count && !may_count() ? Standard::Chart : standard;
  strategy_.emplace(library(), table().rules(), standard_, wake_);
  graded_ = false;
  counsel_.reset();
  held_back_.reset();
  if (strategy_->get()) strategy();
}

void BlackjackSession::set_standard(Standard standard) {
  keep_standard(library(), standard);
  adopt(standard);
}

const Strategy& BlackjackSession::strategy() {
  const Strategy& kept = strategy_->awaited();
  if (std::exchange(graded_, true)) return kept;
  coach_.grade_by(kept);
  verdict_.reset();
  for (const Choice& choice : sitting_.round_choices()) note(judge(kept, choice, advise(choice.decision)));
  return kept;
}

const JudgedChoice& BlackjackSession::awaited_counsel() {
  if (counsel_) return *counsel_;
  const Advice& advice = coach_.awaited_advice();
  const Action play = standard_ == Standard::Exact ? advice.best() : strategy().ruling(decision_at(table())).play;
  return counsel_.emplace(judge(strategy(), sitting_.choice(play), advice));
}

JudgedBet BlackjackSession::judged_bet(Chips bet) const { return judge_bet(bet_plan_, table(), bet); }

void BlackjackSession::read_bet_plan() { bet_plan_ = bet_plan_of(library()); }

void BlackjackSession::await_decision() {
  counsel_.reset();
  held_back_.reset();
  hinted_ = Hinted::No;
  if (table().phase() != Phase::Betting) coach_.consider(decision_at(table()));
}

void BlackjackSession::note(const JudgedChoice& verdict) {
  if (verdict.cost() > 0 || !verdict_ || verdict_->cost() == 0) verdict_ = verdict;
}

std::variant<BlackjackSession::Played, BlackjackSession::HeldBack, Refusal> BlackjackSession::play(Move move) {
  if (const auto refusal = sitting_.refusal(move)) return *refusal;
  Played played;
  if (table().phase() == Phase::Betting) {
    verdict_.reset();
    if (move.action == Action::Bet) {
      const JudgedBet& bet = bets_.emplace_back(judged_bet(move.bet));
      if (standard_ == Standard::Count && !bet.right() && coach_mode_ != CoachMode::Off) played.bet_told = bet;
    }
  } else {
    const JudgedChoice verdict = judge(strategy(), sitting_.choice(move.action), coach_.awaited_advice());
    const bool right = verdict.cost() == 0;
    if (!held_back_ && !verdict.choice.decision.about_insurance()) {
      Weaknesses weak = weaknesses(verdict.choice.seat);
      weak.note(situation_of(verdict.choice.decision), right);
      keep_weaknesses(verdict.choice.seat, weak);
    }
    if (!right && coach_mode_ == CoachMode::SecondChance && !(held_back_ && held_back_->choice.taken == move.action)) {
      take_help();
      return *(held_back_ = verdict);
    }
    if (coach_mode_ == CoachMode::Always) assistance().hints = true;
    if (coach_mode_ == CoachMode::Always || (!right && coach_mode_ != CoachMode::Off)) played.told = verdict;
    note(verdict);
  }
  played.events = std::get<Events>(sitting_.play(move));
  if (std::holds_alternative<RoundOver>(played.events.back())) unreviewed_.push_back(sitting_.stories().back());
  await_decision();
  save_change();
  return played;
}

std::optional<Refusal> BlackjackSession::play_text(std::string_view text) {
  const auto move = parse_move(text);
  if (!move) return sitting_.ended() ? kGameOver : kUnreadable;
  auto played = play(*move);
  if (std::holds_alternative<HeldBack>(played)) played = play(*move);
  return std::holds_alternative<Refusal>(played) ? std::optional(std::get<Refusal>(played)) : std::nullopt;
}

void BlackjackSession::collect(bool seen) {
  coach_.collect();
  if (strategy_->get()) strategy();
  if (graded_ && table().phase() != Phase::Betting && coach_.advice()) awaited_counsel();
  if (!seen) return;
  for (RoundStory& story : std::exchange(unreviewed_, {})) coach_.review(std::move(story));
}

const JudgedChoice& BlackjackSession::hint() {
  hinted_ = hinted_ == Hinted::No ? Hinted::Best : Hinted::Values;
  take_help();
  return awaited_counsel();
}

void BlackjackSession::set_coach_mode(CoachMode mode) {
  coach_mode_ = mode;
  held_back_.reset();
  if (!record().night) library().settings().set(Section::Blackjack, "coach", name_of(mode, kCoachModes));
}

void BlackjackSession::set_counting(Counting counting) {
  counting_ = counting;
  if (!record().night) library().settings().set(Section::Blackjack, "count", name_of(counting, kCountings));
}

Weaknesses BlackjackSession::weaknesses(std::size_t seat) const {
  if (auto stored = library().drills().weaknesses(table().rules().set, record().players[seat]))
    return std::move(*stored);
  // A player who is new here starts with the mistakes of the rounds that came with the sitting.
  Weaknesses found;
  for (const JudgedChoice& mistake : coach_.mistakes()) {
    const Choice& choice = mistake.choice;
    if (choice.seat == seat && !choice.decision.about_insurance()) found.note(situation_of(choice.decision), false);
  }
  return found;
}

void BlackjackSession::keep_weaknesses(std::size_t seat, const Weaknesses& weaknesses) {
  library().drills().keep_weaknesses(table().rules().set, record().players[seat], weaknesses);
}

}  // namespace parlour::blackjack
