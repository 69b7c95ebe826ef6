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
    : Session(library, start), sitting_(start.record), coach_(table().rules(), table().seats().size(), wake) {
  if (!library.household().may_bet(record().players)) {
    coach_mode_ = CoachMode::Off;  // A child asks for the coach, and is not met by it.
  } else if (!record().night) {
    const Options stored = library.settings().of(Section::Blackjack);
    coach_mode_ = stored_choice(stored, "coach", kCoachModes);
    counting_ = stored_choice(stored, "count", kCountings);
  }
  for (const RoundStory& story : sitting_.stories()) coach_.review(story);
  for (const Choice& choice : sitting_.round_choices()) note({choice, advise(choice.decision)});
  await_decision();
  save();
}

void BlackjackSession::await_decision() {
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
  } else {
    const JudgedChoice verdict{sitting_.choice(move.action), coach_.awaited_advice()};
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
  if (!seen) return;
  for (RoundStory& story : std::exchange(unreviewed_, {})) coach_.review(std::move(story));
}

const Advice& BlackjackSession::hint() {
  hinted_ = hinted_ == Hinted::No ? Hinted::Best : Hinted::Values;
  take_help();
  return coach_.awaited_advice();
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
