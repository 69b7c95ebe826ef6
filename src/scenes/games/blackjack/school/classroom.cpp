#include "scenes/games/blackjack/school/classroom.hpp"

#include "library/drills.hpp"
#include "library/household.hpp"
#include "library/practice.hpp"
#include "scenes/games/blackjack/parts/sheet.hpp"
#include "scenes/games/blackjack/school/exhibits.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/portraits.hpp"

namespace parlour::blackjack {

using namespace ui;

Classroom::Classroom(scenes::House& house, Player pupil, const Options& table)
    : house_(&house),
      pupil_(std::move(pupil)),
      table_(house.library.household().profile(pupil_).betting ? Setup::from(table).rules
                                                               : school_rules(RuleSet::Simple)) {}

Transcript Classroom::transcript() const { return house_->library.drills().transcript(table_.set, pupil_); }

Weaknesses Classroom::weaknesses() const {
  return house_->library.drills().weaknesses(table_.set, pupil_).value_or(Weaknesses{});
}

std::set<std::string> Classroom::due() const {
  std::set<std::string> keys = house_->library.practice().topics_due(pupil_, stamp_now());
  std::erase_if(keys, [this](const std::string& key) { return !key.starts_with(Topic::prefix(table_.set)); });
  return keys;
}

std::optional<Begun> Classroom::begun(Step step) const {
  return house_->library.drills().begun(table_.set, pupil_, step);
}

void Classroom::keep(Step step, const std::optional<Begun>& begun) const {
  house_->library.drills().keep_begun(table_.set, pupil_, step, begun);
}

void Classroom::note(const Question& question, bool right) const {
  Library& library = house_->library;
  if (question.topic) library.practice().mark_topic(pupil_, question.topic->key(table_.set), right, stamp_now());
  if (question.decision && !question.decision->about_insurance()) {
    Weaknesses weak = weaknesses();
    weak.note(situation_of(*question.decision), right);
    library.drills().keep_weaknesses(table_.set, pupil_, weak);
  }
  house_->stage.announce(right ? "answer right" : "answer wrong");
}

void Classroom::keep(const Attempt& attempt) const {
  house_->library.drills().add_attempt(table_.set, pupil_, attempt);
  house_->stage.announce(joined(std::vector<std::string>{"school", std::string(name_of(attempt.step, kSteps)),
                                                         attempt.passed ? "passed" : "failed",
                                                         std::to_string(attempt.right), std::to_string(attempt.asked)},
                                " "));
}

ClassScene::ClassScene(Classroom room, Phrase title, const Rules& rules, Standard standard)
    : Scene(room.house().stage),
      room_(std::move(room)),
      title_(std::move(title)),
      strategy_(room_.house().library, rules,
                !rules.casino() && standard == Standard::Count ? Standard::Chart : standard, stage().host().wake) {}

void ClassScene::update() {
  if (!strategy_.get()) return;
  if (!std::exchange(begun_, true)) begin();
  carry_on();
}

void ClassScene::pass_to(std::unique_ptr<Scene> next) {
  stage().pop();
  stage().push(std::move(next));
}

void ClassScene::pose(const Question& question) {
  minus_ = false;
  ask_anew();
  focus("question");
  std::vector<Phrase> answers;
  answers.reserve(question.answers.size());
  for (const Answer& answer : question.answers) answers.push_back(answer.label);
  stage().announce("question " + question.words + " " + joined(answers, " · "));
  shown_ = question.spoken();
  if (!shown_.empty()) stage().announce("drill " + shown_);
}

bool ClassScene::intercept(const Input& input) {
  const auto* const key = std::get_if<KeyPress>(&input);
  if (key || std::holds_alternative<PointerPressed>(input)) timeline().finish();
  if (!key || (key->character != '-' && key->character != '+' && key->key != Key::Backspace)) return false;
  minus_ = key->character == '-';
  return true;
}

Widget ClassScene::answer_buttons(const Question& question, const std::function<void(int)>& answer) {
  Widgets all;
  char letter = 'a';
  for (const auto& [value, words] : question.answers) {
    Control control{.id = "answer" + std::to_string(value),
                    .label = words,
                    .act = [answer, chosen = value] { answer(chosen); },
                    .decides = true};
    if (question.kind == Question::Kind::Move) {
      control.shortcut = key_of(static_cast<Action>(value));
    } else if (question.kind == Question::Kind::Other || std::abs(value) > 9) {
      control.shortcut = letter++;
    } else if (value == 0 || (value < 0) == minus_) {
      control.shortcut = static_cast<char>('0' + std::abs(value));
    } else if (value < 0) {
      control.shortcut = '-';
    }
    all.push_back(button(std::move(control)).wide(0).grow(1, 240));
  }
  return row(scenes::is_compact(area()) ? 6 : kGap, space().grow(0.001F), std::move(all), space().grow(0.001F));
}

Widget ClassScene::onward(Phrase label, std::function<void()> act, Widget before, Widget after, Shortcut key) {
  const auto aside = [](Widget widget) { return (widget ? std::move(widget) : space()).wide(0).grow(1, 220); };
  Widget gold = button({.id = "go-on",
                        .label = std::move(label),
                        .shortcut = key,
                        .act = std::move(act),
                        .look = Look::Main,
                        .decides = true});
  return row(kGap, space().grow(0.001F), aside(std::move(before)), std::move(gold).wide(0).grow(1.3F, 300),
             aside(std::move(after)), space().grow(0.001F));
}

Widget ClassScene::view() {
  Class now = begun_ ? contents()
                     : Class{.caption = {},
                             .felt = exhibits_view({Exhibit{}}, {}),
                             .words = tr("Working it out…"),
                             .mood = Mood::Thinking};
  const bool compact = scenes::is_compact(area());
  Widget teacher =
      square([mood = now.mood](Canvas& canvas, Rect rect) { scenes::draw_character(canvas, rect, kTeacher, mood); });
  Widget bubble = scenes::speech_bubble(now.words, compact ? 15 : 18);
  Widget words = row(16, std::move(teacher).wide(compact ? 64 : 88),
                     aligned({0, 0.5F}, bubble ? kept_in_view(std::move(bubble)) : space()).wide(0).grow());
  Widget body =
      column(compact ? 8 : 14, std::move(now.marks), worked({.id = "question"}, std::move(now.felt)).high(0).grow(),
             std::move(words).high(92), (now.actions ? std::move(now.actions) : strut(0)).high(kButtonHeight));
  const Vec most{area().w - 32, area().h - 72};
  return scenes::page(
      stage(), {title_, now.caption},
      with_keys(
          centred(std::move(body).wide(most.y * 1.4F).high(most.x * 1.3F)),
          {scenes::on_key(Key::F2, [this, said = now.words] { stage().announce("table " + shown_.then(said)); })}));
}

Phrase verdict_words(const Question& question, bool right) {
  return (right ? tr("Right!") : tr("Not quite.")).then(question.why());
}

}  // namespace parlour::blackjack
