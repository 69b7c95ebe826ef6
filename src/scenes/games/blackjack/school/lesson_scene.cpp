#include "scenes/games/blackjack/school/lesson_scene.hpp"

#include "coach/blackjack/wording.hpp"
#include "scenes/games/blackjack/parts/felt_paint.hpp"
#include "scenes/games/blackjack/parts/sheet.hpp"
#include "scenes/games/blackjack/school/drill_scene.hpp"
#include "scenes/games/blackjack/school/exam_scene.hpp"
#include "scenes/games/blackjack/school/exhibits.hpp"
#include "scenes/parts/page.hpp"

namespace parlour::blackjack {

using namespace ui;

std::unique_ptr<Scene> trial_of(const Classroom& room, Step step) {
  if (step == Step::LastTest) return std::make_unique<ExamScene>(room);
  return std::make_unique<DrillScene>(room, step);
}

LessonScene::LessonScene(const Classroom& room, Step step)
    : ClassScene(room, step_title(step, room.table().set), room.rules(),
                 step == Step::Departures ? Standard::Count : Standard::Chart),
      step_(step),
      table_({.rules = room.rules(), .stacked = parse_cards("cards", kLessonCards, 1)}, Seed{}),
      felt_(timeline(), table_.rules(), 1) {}

void LessonScene::begin() {
  pages_ = lesson_of(step_, table_.rules(), strategy());
  ask_anew();
}

void LessonScene::turn_to(std::size_t page) {
  if (page == pages_.size()) return pass_to(trial_of(room(), step_));
  if (const auto move = pages_[std::exchange(page_, page)].move) {
    Events events;
    table_.play(*move, &events);
    felt_.show(events);
  }
  ask_anew(felt_.catching_up());
  told_ = false;
}

void LessonScene::carry_on() {
  if (!felt_.caught_up() || std::exchange(told_, true)) return;
  focus("go-on");
  stage().announce("lesson " + pages_[page_].words);
  for (const Exhibit& example : pages_[page_].examples)
    stage().announce("example " + joined(std::array{example.spoken(), example.caption}, ": "));
}

ClassScene::Class LessonScene::contents() {
  const Page& page = pages_[page_];
  Class now{tr("Lesson") + " · " + trc("a score or a page", "{1} of {2}", page_ + 1, pages_.size())};
  now.felt = page.examples.empty()
                 ? felt_view(felt_, {.names = {tr("You")},
                                     .faces = {scenes::face_of(room().house().library, room().pupil())},
                                     .turn = HandId{},
                                     .deciding = table_.phase() == Phase::Playing,
                                     .deck = room().deck()})
                 : exhibits_view(page.examples, {table_.rules(), room().deck()});
  if (!felt_.caught_up()) {
    focus("question");
    return now;
  }
  const bool last = page_ + 1 == pages_.size();
  const Phrase start = step_ == Step::LastTest ? tr("Start the test") : tr("Start the drill");
  const Phrase label = !page.move                         ? last ? start : trc("step", "Next")
                                               : page.move->action == Action::Bet ? tr("Bet {1}", chips_text(page.move->bet))
                                                          : action_label(page.move->action);
  // A move that was made cannot be taken back.
  const bool can_go_back = page_ > 0 && !pages_[page_ - 1].move;
  const auto skip = [this] { turn_to(pages_.size()); };
  now.words = page.words;
  now.actions = onward(
      label, [this] { turn_to(page_ + 1); },
      can_go_back ? button({"previous", trc("step", "Back"), 'b', [this] { turn_to(page_ - 1); }}) : Widget(),
      last ? Widget() : button({"skip", trc("a lesson", "Skip"), 'l', skip}),
      (page.move ? key_of(page.move->action) : std::nullopt).value_or(Key::Enter));
  now.actions = with_keys(std::move(now.actions), {scenes::on_key('l', skip)});
  return now;
}

}  // namespace parlour::blackjack
