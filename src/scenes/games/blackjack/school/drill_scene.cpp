#include "scenes/games/blackjack/school/drill_scene.hpp"

#include <algorithm>

#include "coach/blackjack/wording.hpp"
#include "scenes/games/blackjack/parts/panels.hpp"
#include "scenes/games/blackjack/school/exhibits.hpp"
#include "scenes/games/blackjack/school/lesson_scene.hpp"
#include "scenes/games/blackjack/school/mark_scene.hpp"
#include "scenes/parts/stars.hpp"

namespace parlour::blackjack {

using namespace ui;

namespace {

Phrase course_title(const Classroom& room, const DrillScene::Course& course) {
  if (const Step* const step = std::get_if<Step>(&course)) return step_title(*step, room.table().set);
  return std::holds_alternative<DrillScene::Free>(course) ? tr("Free drill") : tr("Your misses");
}

Standard course_standard(const Classroom& room, const DrillScene::Course& course) {
  if (const Step* const step = std::get_if<Step>(&course))
    return *step == Step::Departures ? Standard::Count : Standard::Chart;
  return std::holds_alternative<DrillScene::Free>(course) ? standard_of(room.house().library) : Standard::Count;
}

}  // namespace

DrillScene::DrillScene(const Classroom& room, Course course)
    : ClassScene(room, course_title(room, course), std::holds_alternative<Free>(course) ? room.table() : room.rules(),
                 course_standard(room, course)),
      course_(course) {}

void DrillScene::begin() {
  examiner_.emplace(is_free() ? room().table() : room().rules(), strategy(), room().house().next_seed());
  if (const Step* const step = std::get_if<Step>(&course_)) {
    paper_ = examiner_->paper(*step, room().due(), room().weaknesses());
    for (const int right : room().begun(*step).value_or(Begun{}).answers) {
      if (outcomes_.size() + 1 < paper_.size()) outcomes_.push_back(right == 1);
    }
  } else if (!is_free()) {
    paper_ = examiner_->revision(room().due());
  }
  go_on();
}

Attempt DrillScene::attempt(Step step) const {
  const auto right = static_cast<int>(std::ranges::count(outcomes_, true));
  const auto asked = static_cast<int>(outcomes_.size());
  return {step, stamp_now(), right, asked, right >= pass_mark(step).needed(asked), quickest_};
}

void DrillScene::keep(Step step) const {
  if (outcomes_.size() == paper_.size()) return room().keep(attempt(step));
  const bool hopeful = std::ranges::count(outcomes_, false) <= pass_mark(step).of - pass_mark(step).right;
  room().keep(step, hopeful ? std::optional(Begun{{}, {outcomes_.begin(), outcomes_.end()}}) : std::nullopt);
}

void DrillScene::go_on() {
  if (is_free()) {
    const auto previous = asking_ ? std::optional(situation_of(*asking_->question.decision)) : std::nullopt;
    asking_ = {examiner_->any_hand(room().weaknesses(), previous)};
  } else if (outcomes_.size() < paper_.size()) {
    asking_ = {paper_[outcomes_.size()]};
  } else if (const Step* const step = std::get_if<Step>(&course_)) {
    return pass_to(std::make_unique<MarkScene>(room(), attempt(*step)));
  } else {
    return stage().pop();
  }
  if (asking_->counting()) {
    ask_anew();
    focus("go-on");
    return stage().announce("question " + counting_class().words);
  }
  dealing_ = timeline().after({}, motion::kHoleCard);
  timeline().cue(Sound::CardTurn);
  pose(asking_->question);
}

void DrillScene::turn_cards() {
  const std::vector<Card>& run = asking_->question.run;
  if (asking_->turned == 0) asking_->started = stage().now();
  if (asking_->turned == run.size()) {
    asking_->took = stage().now() - asking_->started;
    return pose(asking_->question);
  }
  asking_->turned += 2;
  timeline().cue(Sound::CardTurn);
  stage().announce("drill " + to_text(run[asking_->turned - 2]) + " " + to_text(run[asking_->turned - 1]));
}

void DrillScene::carry_on() {
  if (!asking_ || !asking_->counting() || asking_->turned == 0) return;
  const Time spent = stage().now() - asking_->started;
  if (spent < kCountdownTime)
    return stage().wake_at(asking_->started + std::chrono::floor<std::chrono::seconds>(spent) +
                           std::chrono::seconds(1));
  asking_->took = spent;
  answer(std::nullopt);
  // The key that was turning the cards must not sweep the verdict away.
  ask_anew(timeline().after({}, motion::kWin));
  focus("question");
}

void DrillScene::answer(std::optional<int> value) {
  const Question& question = asking_->question;
  const bool right = value && question.accepts(*value);
  outcomes_.push_back(right);
  if (right && asking_->took) {
    const auto took = std::chrono::ceil<std::chrono::milliseconds>(*asking_->took);
    quickest_ = std::min(took, quickest_.value_or(took));
  }
  asking_->verdict = value ? verdict_words(question, right) : tr("Time is up. Speed comes with practice.");
  timeline().cue(right ? Sound::Tick : Sound::Refusal);
  room().note(question, right);
  stage().announce("coach " + asking_->verdict);
  const Step* const step = std::get_if<Step>(&course_);
  if (step) keep(*step);
  // Tags are a matter of speed, and a right one needs no word.
  if (right && step && *step == Step::Tags) return go_on();
  ask_anew();
  focus("go-on");
}

Phrase DrillScene::caption() {
  const auto right = std::ranges::count(outcomes_, true);
  if (is_free()) {
    return joined(std::array{standard_label(strategy().standard()),
                             outcomes_.empty() ? Phrase() : tr("{1} of {2} right.", right, outcomes_.size())},
                  " · ");
  }
  const Step* const step = std::get_if<Step>(&course_);
  return step ? tr("Pass mark: {1} of {2}", pass_mark(*step).right, pass_mark(*step).of) : Phrase();
}

ClassScene::Class DrillScene::counting_class() {
  const std::vector<Card>& run = asking_->question.run;
  const std::size_t turned = asking_->turned;
  const std::size_t last = std::max<std::size_t>(turned, 2);
  const Time left = kCountdownTime - (turned == 0 ? Time{} : stage().now() - asking_->started);
  const Exhibit pair{.hand = {run[last - 2], run[last - 1]}, .marks = Exhibit::Marks::Tags};
  // It decides nothing, so that no quick click is taken for the half of a double one.
  const Control turn{
      "go-on", turned == 0 ? tr("Start") : trc("step", "Next"), Key::Enter, [this] { turn_cards(); }, {}, Look::Main};
  return {.caption = seconds_words(std::chrono::ceil<std::chrono::milliseconds>(left)),
          .felt = exhibits_view({pair}, {room().rules(), room().deck(), false, turned == 0 ? 0.0F : 1}),
          .words = turned == 0 ? tr("Start from 0. The clock starts with the first two cards.")
                               : tr("{1} of {2} cards", turned, run.size()),
          .actions = centred(button(turn).wide(300))};
}

ClassScene::Class DrillScene::contents() {
  if (!asking_) return {.caption = {}, .felt = space()};
  const Question& question = asking_->question;
  const bool answered = !asking_->verdict.empty();
  Class now = asking_->counting() ? counting_class() : Class{caption()};
  now.marks = centred(scenes::outcome_row(outcomes_).wide(
      scenes::kOutcomeStep * static_cast<float>(is_free() ? 10 : paper_.size()) + 1));
  if (asking_->counting()) return now;

  const float turned = !question.run.empty() && !answered ? 0 : ease_in_out(timeline().progress(dealing_));
  now.felt = exhibits_view({question.shown}, {room().table(), room().deck(), answered || question.decision, turned});
  if (!answered) {
    now.words = question.words;
    now.actions = answer_buttons(question, [this](int value) { answer(value); });
    return now;
  }
  const auto stamp = [right = outcomes_.back()](Canvas& canvas, Rect rect) {
    scenes::draw_outcome(canvas, rect.corner() + Vec{36, 36}, 22, right);
  };
  now.felt = layered(std::move(now.felt), picture(stamp));
  if (asking_->values) {
    const Phrase unit =
        room().table().casino() ? tr("Average result per 100 bet") : tr("Wins less losses per 100 hands");
    now.felt = row(kGap, std::move(now.felt).wide(0).grow(),
                   panel(middle(column(8, label(unit, type::kCaption), values_view(*asking_->values, std::nullopt))))
                       .wide(0)
                       .grow(1, 340));
  }
  const auto show_values = [this] {
    asking_->values = asking_->values ? std::nullopt : std::optional(advise(*asking_->question.decision));
  };
  // They are those of a full shoe, which a stated count is not.
  const bool has_values = question.decision && question.shown.facts.empty();
  const bool last = !is_free() && outcomes_.size() == paper_.size();
  now.words = asking_->verdict;
  now.mood = outcomes_.back() ? Mood::Pleased : Mood::Thinking;
  const Step* const step = last ? nullptr : std::get_if<Step>(&course_);
  const auto lesson = [this, step] { pass_to(std::make_unique<LessonScene>(room(), *step)); };
  now.actions = onward(
      last ? tr("Done") : trc("step", "Next"), [this] { go_on(); },
      step ? button({"lesson", tr("Lesson"), 'l', lesson}) : Widget(),
      has_values ? button({"values", tr("Exact values"), 'v', show_values}) : Widget());
  return now;
}

}  // namespace parlour::blackjack
