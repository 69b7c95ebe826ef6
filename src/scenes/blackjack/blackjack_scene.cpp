// What happens at the table. Its buttons are in blackjack_controls.cpp, and its picture in blackjack_paint.cpp.
#include "scenes/blackjack/blackjack_scene.hpp"

#include "coach/blackjack/announcements.hpp"
#include "coach/blackjack/wording.hpp"
#include "library/library.hpp"
#include "scenes/blackjack/quiz_sheet.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

constexpr const char* kSettings = "blackjack";

/// A stored word that this release does not know counts as the default.
template <class Value, std::size_t Size>
Value stored_choice(const Options& stored, std::string_view name, const std::array<Named<Value>, Size>& names) {
  const auto found = std::ranges::find(names, stored.text(name).value_or(""), &Named<Value>::name);
  return (found == names.end() ? names.front() : *found).value;
}

/// Its keys are the players' names, in English where none was given.
std::string weaknesses_section(const Rules& rules) {
  return rules.casino() ? "blackjack.weaknesses.casino" : "blackjack.weaknesses.simple";
}

}  // namespace

BlackjackScene::BlackjackScene(scenes::House& house) : TableScene(house) {}

void BlackjackScene::keep_setting(std::string_view name, std::string_view value) {
  if (record().night) return;
  Options stored = house().library.remembered(kSettings);
  stored.set(name, value);
  house().library.remember(kSettings, stored);
}

void BlackjackScene::begin(const Record& record) {
  // A contest starts with no help, and what is asked for in it lasts no longer.
  const Options stored = record.night ? Options{{"coach", "off"}} : house().library.remembered(kSettings);
  coach_mode_ = stored_choice(stored, "coach", kCoachModes);
  counting_ = stored_choice(stored, "count", kCountings);
  sitting_.emplace(record);
  coach_.emplace(table().rules(), table().seats().size(), stage().host().wake);
  for (const RoundStory& story : sitting_->stories()) coach_->review(story);
  felt_.emplace(timeline(), table().rules(), table().seats().size());
  felt_->show(sitting_->round_events());
  timeline().skip();
  chart_.reset();
  lines_.clear();
  verdict_.reset();
  for (const Choice& choice : sitting_->round_choices()) note({choice, advise(choice.decision)});
  unreviewed_.reset();
  quizzed_after_ = -1;
  unseen_change_ = false;
  await_decision();
  catch_up();
  tell_turn();
}

Phrase BlackjackScene::description() const { return table_in_words(*sitting_); }

void BlackjackScene::await_decision() {
  warning_.reset();
  hinted_ = Hinted::No;
  advice_told_ = false;
  complaint_ = {};
  const std::size_t seat = table().turn().seat;
  if (table().phase() == Phase::Betting) {
    bet_ = BetEntry(sitting_->offered_bet(seat), table().seats()[seat].chips);
  } else {
    coach_->consider(decision_at(table()));
  }
}

void BlackjackScene::tell(const Events& events, std::span<const Tween> moments) {
  const auto totals = total_lines(sitting_->round_events(), table().rules());
  std::size_t last_event = 0;
  for (std::size_t i = 0; i < events.size(); ++i) {
    auto line = announcement(events[i]);
    if (!line) continue;
    last_event = lines_.size();
    lines_.push_back({std::move(*line), moments[i]});
    if (const auto& total = totals[totals.size() - events.size() + i]) lines_.push_back({*total, moments[i]});
  }
  // Whoever waits for the last event may act on it at once.
  lines_[last_event].due = felt_->catching_up();
}

void BlackjackScene::tell_turn() {
  for (std::string& line : turn_lines(*sitting_)) lines_.push_back({std::move(line), felt_->catching_up()});
}

void BlackjackScene::edit_bet(const std::function<void()>& edit) {
  const Chips before = bet_.amount();
  edit();
  if (bet_.amount() != before) stage().announce(bet_line(table().turn().seat, bet_.amount()));
}

void BlackjackScene::catch_up() {
  while (!lines_.empty() && timeline().ended(lines_.front().due)) {
    stage().announce(std::move(lines_.front().text));
    lines_.pop_front();
  }
  if (!felt_->caught_up()) return;
  if (unreviewed_) coach_->review(*std::exchange(unreviewed_, std::nullopt));
  // During play the focus starts on the hand, where a stray Enter does nothing.
  if (shown_.phase != table().phase() || shown_.tallies.empty() || focused("hand")) {
    focus(table().phase() == Phase::Betting ? "deal" : "hand");
  }
  shown_ = {table().phase(),
            table().turn(),
            {},
            sitting_->count(),
            table().shoe().undealt().size(),
            table().shuffle_due(),
            table().rounds_played(),
            sitting_->ended()};
  for (const Seat& seat : table().seats()) shown_.tallies.push_back(seat.tally);
}

void BlackjackScene::update() {
  catch_up();
  if (advice_told_ || coach_mode_ != CoachMode::Always || table().phase() == Phase::Betting || !felt_->caught_up())
    return;
  const auto advice = coach_->advice();
  advice_told_ = advice.has_value();
  if (advice) stage().announce("advice " + to_text(advice->best()));
}

void BlackjackScene::presented() {
  if (!drew_caught_up_) return;
  unseen_change_ = false;
  replaced_button_.reset();
}

bool BlackjackScene::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  const auto* const click = std::get_if<PointerPressed>(&input);
  if (!click && (!key || key->repeat)) return key != nullptr && intercept_key(*key);
  const Phase buttons_seen = shown_.phase;
  timeline().finish();
  catch_up();
  if (key) return intercept_key(*key);
  if (!layout().bar.inset(0, -4).contains(click->at)) return false;
  // A click, or the second half of a double one, must not work a button that has only just taken another's place.
  if (unseen_change_ || shown_.phase != buttons_seen || (replaced_button_ && replaced_button_->contains(click->at)))
    return true;
  for (const ui::Control& control : table_controls()) {
    if (!control.rect.contains(click->at)) continue;
    const Phase before = table().phase();
    if (const auto move = parse_move(control.id); move && key_of(move->action)) {
      submit(*move);  // A greyed one too, so that it is refused like its key.
    } else if (control.why_not.empty()) {
      control.act();
    } else {
      return false;
    }
    if (table().phase() != before) replaced_button_ = control.rect;
    return true;
  }
  return false;
}

bool BlackjackScene::intercept_key(const KeyPress& key) {
  for (const auto& named : kActions) {
    const auto shortcut = key_of(named.value);
    if (!shortcut || !shortcut->matches(key)) continue;
    if (!key.repeat) submit({named.value});
    return true;
  }
  if (unseen_change_ || sitting_->ended() || main_move().action != Action::Bet) return false;
  bool read = false;
  edit_bet([&] { read = bet_.read(key, focused("deal")); });
  if (!read) return false;
  complaint_ = {};
  focus("deal");
  return true;
}

Move BlackjackScene::main_move() const {
  if (!table().rules().casino() || table().phase() != Phase::Betting) return {Action::Deal};
  return table().refusal({Action::Stake}) ? Move{Action::Bet, bet_.amount()} : Move{Action::Stake};
}

void BlackjackScene::submit(Move move) {
  if (unseen_change_) return;  // Input counts only for the decision that it was made for.
  if (const auto refusal = sitting_->refusal(move)) {
    stage().announce("refused " + to_text(move) + " " + std::string(refusal->code));
    complaint_ = refusal_sentence(move, *refusal);
    shake_ = timeline().after({}, motion::kShake);
    timeline().cue(Sound::Refusal);
    if (move.action != Action::Bet) return;
    return edit_bet([&] { bet_ = BetEntry(sitting_->offered_bet(pupil()), table().seats()[pupil()].chips); });
  }
  if (move.action == Action::Bet && counts() && table().shuffle_due() && quizzed_after_ != table().rounds_played()) {
    quizzed_after_ = table().rounds_played();
    stage().push(std::make_unique<QuizSheet>(stage(), sitting_->count(), [this, move] { make(move); }));
  } else if (table().phase() == Phase::Betting || passes_coach(move.action)) {
    make(move);
  }
}

bool BlackjackScene::passes_coach(Action action) {
  const std::size_t seat = table().turn().seat;
  const JudgedChoice verdict{sitting_->choice(action), coach_->awaited_advice()};
  const bool right = verdict.cost() == 0;
  if (!warning_ && !verdict.choice.decision.about_insurance()) {
    Weaknesses weaknesses = weaknesses_of(seat);
    weaknesses.note(situation_of(verdict.choice.decision), right);
    keep_weaknesses(seat, weaknesses);
  }
  if (!right && coach_mode_ == CoachMode::SecondChance && !(warning_ && warning_->choice.taken == action)) {
    warning_ = verdict;
    complaint_ = {};
    shake_ = timeline().after({}, motion::kShake);
    timeline().cue(Sound::Refusal);
    stage().announce("coach " + warning_sentence(verdict));
    return false;
  }
  if (warning_ || coach_mode_ == CoachMode::Always) sitting_->note_hint();
  note(verdict);
  if (coach_mode_ == CoachMode::Always || (!right && coach_mode_ != CoachMode::Off)) {
    stage().announce("coach " + verdict_sentence(verdict));
  }
  return true;
}

void BlackjackScene::hint() {
  if (table().phase() == Phase::Betting) return stage().notify(tr("A hint is for a hand in play: deal first."));
  hinted_ = hinted_ == Hinted::No ? Hinted::Best : Hinted::Values;
  sitting_->note_hint();
  keep();
  const Advice advice = coach_->awaited_advice();
  stage().announce("hint " + to_text(advice.best()));
  stage().announce("coach " + hint_sentence(decision_at(table()), advice));
  if (hinted_ != Hinted::Values) return;
  for (const ActionValue& each : advice.values) stage().announce(value_line(each));
}

void BlackjackScene::note(const JudgedChoice& verdict) {
  if (verdict.cost() > 0 || !verdict_ || verdict_->cost() == 0) verdict_ = verdict;
}

void BlackjackScene::make(Move move) {
  const HandId turn = table().turn();
  const Phase phase = table().phase();
  if (phase == Phase::Betting) verdict_.reset();
  const Events events = std::get<Events>(sitting_->play(move));
  keep();
  tell(events, felt_->show(events));
  const bool round_ended = std::holds_alternative<RoundOver>(events.back());
  if (round_ended) unreviewed_ = sitting_->stories().back();
  unseen_change_ = round_ended || table().turn() != turn;
  drew_caught_up_ = false;
  if (unseen_change_ || phase != table().phase() || phase == Phase::Betting || move.action == Action::Split)
    tell_turn();
  if (shown_.phase == Phase::Betting && (round_ended || table().phase() != Phase::Betting)) {
    shown_.phase = Phase::Playing;
    focus("hand");
  }
  await_decision();
  catch_up();
}

Weaknesses BlackjackScene::weaknesses_of(std::size_t seat) const {
  const auto stored =
      house().library.remembered(weaknesses_section(table().rules())).text(sitting_->name(seat).english());
  if (stored) return Weaknesses::parse(*stored);
  // A player who is new here starts with the mistakes of the rounds that came with the sitting.
  Weaknesses found;
  for (const JudgedChoice& mistake : coach_->mistakes()) {
    const Choice& choice = mistake.choice;
    if (choice.seat == seat && !choice.decision.about_insurance()) found.note(situation_of(choice.decision), false);
  }
  return found;
}

void BlackjackScene::keep_weaknesses(std::size_t seat, const Weaknesses& weaknesses) {
  const std::string section = weaknesses_section(table().rules());
  Options stored = house().library.remembered(section);
  if (stored.text(sitting_->name(seat).english()) == weaknesses.text()) return;
  stored.set(sitting_->name(seat).english(), weaknesses.text());
  house().library.remember(section, stored);
}

}  // namespace parlour::blackjack
