// What happens at the table. Its buttons are in blackjack_controls.cpp, and its picture in blackjack_paint.cpp.
#include "scenes/blackjack/blackjack_scene.hpp"

#include "play/archive.hpp"
#include "play/blackjack/wording.hpp"
#include "scenes/blackjack/quiz_sheet.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

constexpr const char* kSettings = "blackjack";
constexpr std::array<Named<Counting>, 3> kCountings{
    {{"off", Counting::Off}, {"shown", Counting::Shown}, {"hidden", Counting::Hidden}}};

/// A stored word that this release does not know counts as the default.
template <class Value, std::size_t Size>
Value stored_choice(const Options& stored, std::string_view name, const std::array<Named<Value>, Size>& names) {
  const auto found = std::ranges::find(names, stored.text(name).value_or(""), &Named<Value>::name);
  return (found == names.end() ? names.front() : *found).value;
}

/// Its keys are the players' names.
std::string weaknesses_section(const Rules& rules) {
  return rules.casino() ? "blackjack.weaknesses.casino" : "blackjack.weaknesses.simple";
}

}  // namespace

BlackjackScene::BlackjackScene(scenes::House& house) : TableScene(house) {
  const Options stored = house.archive.remembered(kSettings);
  coach_mode_ = stored_choice(stored, "coach", kCoachModes);
  counting_ = stored_choice(stored, "count", kCountings);
}

void BlackjackScene::keep_settings() {
  house().archive.remember(kSettings, {{"coach", std::string(name_of(coach_mode_, kCoachModes))},
                                       {"count", std::string(name_of(counting_, kCountings))}});
}

void BlackjackScene::begin(const Record& record) {
  sitting_.emplace(record);
  coach_.emplace(table().rules(), table().seats().size(), stage().host().wake);
  for (const RoundStory& story : sitting_->stories()) coach_->review(story);
  felt_.emplace(timeline(), table().rules(), table().seats().size());
  felt_->show(sitting_->round_events());
  timeline().finish();
  lines_.clear();
  verdict_.reset();
  for (const Choice& choice : sitting_->round_choices()) note({choice, advise(choice.decision)});
  unreviewed_.reset();
  quizzed_after_ = -1;
  unseen_change_ = false;
  await_decision();
  catch_up();
}

Phrase BlackjackScene::description() const { return table_in_words(*sitting_); }

void BlackjackScene::await_decision() {
  warning_.reset();
  hinted_ = Hinted::No;
  complaint_.clear();
  const std::size_t seat = table().turn().seat;
  if (table().phase() == Phase::Betting) {
    bet_ = BetEntry(sitting_->offered_bet(seat), table().seats()[seat].chips);
  } else {
    coach_->consider(decision_at(table()));
  }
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
  shown_ = {table().phase(),      table().turn(), {}, sitting_->count(), table().shoe().undealt().size(),
            table().shuffle_due()};
  for (const Seat& seat : table().seats()) shown_.tallies.push_back(seat.tally);
}

void BlackjackScene::update() { catch_up(); }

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
  if (unseen_change_ || main_move().action != Action::Bet || !bet_.read(key, focused("deal"))) return false;
  complaint_.clear();
  focus("deal");
  return true;
}

Move BlackjackScene::main_move() const {
  if (!table().rules().casino() || table().phase() != Phase::Betting) return {Action::Deal};
  return table().refusal({Action::Stake}) ? Move{Action::Bet, bet_.amount()} : Move{Action::Stake};
}

void BlackjackScene::submit(Move move) {
  if (unseen_change_) return;  // Input counts only for the decision that it was made for.
  if (const auto refusal = table().refusal(move)) {
    stage().announce("refused " + to_text(move) + " " + std::string(refusal->code));
    complaint_ = refusal_sentence(move, *refusal);
    shake_ = timeline().after({}, motion::kShake);
    if (move.action == Action::Bet) bet_ = BetEntry(sitting_->offered_bet(pupil()), table().seats()[pupil()].chips);
    return;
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
    complaint_.clear();
    shake_ = timeline().after({}, motion::kShake);
    stage().announce("coach " + warning_sentence(verdict));
    return false;
  }
  if (warning_ || coach_mode_ == CoachMode::Always) sitting_->note_hint();
  note(verdict);
  if (!right && coach_mode_ != CoachMode::Off) stage().announce("coach " + verdict_sentence(verdict));
  return true;
}

void BlackjackScene::hint() {
  if (table().phase() == Phase::Betting) return stage().notify("A hint is for a hand in play: deal first.");
  hinted_ = hinted_ == Hinted::No ? Hinted::Best : Hinted::Values;
  sitting_->note_hint();
  keep();
  stage().announce("hint " + to_text(coach_->awaited_advice().best()));
}

void BlackjackScene::note(const JudgedChoice& verdict) {
  if (verdict.cost() > 0 || !verdict_ || verdict_->cost() == 0) verdict_ = verdict;
}

void BlackjackScene::make(Move move) {
  const HandId turn = table().turn();
  if (table().phase() == Phase::Betting) verdict_.reset();
  const Events events = std::get<Events>(sitting_->play(move));
  keep();
  const std::vector<Tween> moments = felt_->show(events);
  for (std::size_t i = 0; i < events.size(); ++i) {
    if (auto line = announcement(events[i])) lines_.push_back({std::move(*line), moments[i]});
  }
  // Whoever waits for the last line may act on it at once.
  lines_.back().due = felt_->catching_up();
  const bool round_ended = std::holds_alternative<RoundOver>(events.back());
  if (round_ended) unreviewed_ = sitting_->stories().back();
  unseen_change_ = round_ended || table().turn() != turn;
  drew_caught_up_ = false;
  if (shown_.phase == Phase::Betting && (round_ended || table().phase() != Phase::Betting)) {
    shown_.phase = Phase::Playing;
    focus("hand");
  }
  await_decision();
  catch_up();
}

Weaknesses BlackjackScene::weaknesses_of(std::size_t seat) const {
  const auto stored = house().archive.remembered(weaknesses_section(table().rules())).text(sitting_->name(seat));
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
  Options stored = house().archive.remembered(section);
  if (stored.text(sitting_->name(seat)) == weaknesses.text()) return;
  stored.set(sitting_->name(seat), weaknesses.text());
  house().archive.remember(section, stored);
}

}  // namespace parlour::blackjack
