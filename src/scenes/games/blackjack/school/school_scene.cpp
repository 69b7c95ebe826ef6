#include "scenes/games/blackjack/school/school_scene.hpp"

#include "library/household.hpp"
#include "scenes/games/blackjack/school/drill_scene.hpp"
#include "scenes/games/blackjack/school/exhibits.hpp"
#include "scenes/games/blackjack/school/lesson_scene.hpp"
#include "scenes/games/blackjack/school/report.hpp"
#include "scenes/parts/page.hpp"
#include "scenes/parts/record_words.hpp"

namespace parlour::blackjack {

using namespace ui;

std::unique_ptr<Scene> school_screen(scenes::House& house, const scenes::route::School& route) {
  const Classroom room(house, route.pupil, route.table);
  if (route.door == scenes::route::School::Door::Drill) return std::make_unique<DrillScene>(room, DrillScene::Free{});
  return std::make_unique<SchoolScene>(room);
}

std::unique_ptr<Scene> first_lesson_screen(scenes::House& house, const scenes::GameLook& /*look*/,
                                           const Options& options) {
  return std::make_unique<LessonScene>(Classroom(house, house.library.household().playing(), options), Step::Basics);
}

SchoolScene::SchoolScene(Classroom room)
    : Scene(room.house().stage), room_(std::move(room)), transcript_(room_.transcript()) {}

void SchoolScene::entered() {
  transcript_ = room_.transcript();
  due_ = room_.due().size();
  begun_.clear();
  for (const Step step : transcript_.path()) {
    if (room_.begun(step)) begun_.insert(step);
  }
  focus("go-on");
}

void SchoolScene::study(Step step) {
  stage().push(begun_.contains(step) ? trial_of(room_, step) : std::make_unique<LessonScene>(room_, step));
}

Phrase SchoolScene::stars_words() const {
  return scenes::shown_name(room_.pupil()) + " · " +
         tr("{1} of {2} stars", transcript_.stars(), transcript_.path().size());
}

Phrase SchoolScene::spoken() const { return tr("{1}.", stars_words()); }

Widget SchoolScene::step_card(std::size_t place, bool upright, bool leads_on) {
  const Step step = transcript_.path()[place];
  const auto best = transcript_.best(step);
  const bool next = transcript_.next() == step;
  const bool compact = scenes::is_compact(area());
  const Phrase title = step_title(step, room_.table().set);
  const Phrase state = begun_.contains(step) ? trc("a step", "Under way")
                       : best                ? score_words(*best)
                       : next                ? trc("a step", "Up next")
                                             : Phrase();
  const Align align = upright ? Align::Centre : Align::Left;
  Widget words =
      column(0, prose(title, type::kHeading.sized(compact ? 16 : 20).in(next ? colour::kAccent : colour::kText), align),
             label(state, type::kCaption.sized(compact ? 13 : 14), align));
  Widget emblem = square([step](Canvas& canvas, Rect rect) { draw_step(canvas, rect, step); });
  const auto paint = [place, best, leads_on](Canvas& canvas, Rect card, ControlState attention) {
    if (leads_on) {
      const Vec from = card.at(1, 0.5F);
      canvas.line(from, from + Vec{kGap * 1.6F, 0}, 4, best && best->passed ? colour::kAccent : colour::kEdge);
    }
    canvas.shadow(card, kPanelCorner, 4, 0.3F);
    canvas.panel(card, kPanelCorner, attention.hovered ? colour::kRaised : colour::kPanel);
    if (attention.focused) canvas.outline(card, kPanelCorner, 2, colour::kAccent);
    canvas.text_at(as_phrase(place + 1), card.corner() + Vec{16, 14}, type::kKey.sized(14));
    draw_step_mark(canvas, {card.right() - 18, card.y + 17}, 26, best);
  };
  constexpr std::string_view kKeys = "1234567890it";
  const Phrase verdict = !best ? Phrase() : best->passed ? tr("Star earned.") : tr("Not passed yet.");
  Widget body = upright ? column(10, std::move(emblem).high(30).grow(), std::move(words).steady(60))
                        : row(compact ? 8 : 12, std::move(emblem).wide(0).high(0).grow(1, 104),
                              middle(std::move(words)).wide(0).grow(compact ? 2.2F : 1.5F));
  return worked(
      {.id = std::string(name_of(step, kSteps)),
       .shortcut = kKeys[place],
       .act = [this, step] { study(step); },
       .spoken = tr("{1}.", title).then(verdict)},
      padded({compact ? 8.0F : 14, 0}, column(0, strut(28), std::move(body).high(0).grow(), strut(compact ? 6 : 18))),
      paint);
}

Widget SchoolScene::actions() {
  const auto drill = [this](DrillScene::Course course) {
    return [this, course] { stage().push(std::make_unique<DrillScene>(room_, course)); };
  };
  const auto next = transcript_.next();
  const Control misses{"misses", due_ == 0 ? tr("Your misses") : tr("Your misses") + " · " + as_phrase(due_), 'm',
                       drill(DrillScene::Misses{}),
                       due_ == 0 ? tr("None is due. A miss comes back in ten minutes, a day and four days.") : ""};
  const Control free{next ? "free" : "go-on",         tr("Free drill"), 'l', drill(DrillScene::Free{}), {},
                     next ? Look::Button : Look::Main};
  Widget onward = next ? button({"go-on",
                                 tr("Next: {1}", step_title(*next, room_.table().set)),
                                 Key::Enter,
                                 [this, next] { study(*next); },
                                 {},
                                 Look::Main})
                             .wide(0)
                             .grow(1.8F)
                       : Widget();
  return row(kGap, button(misses).wide(0).grow(), button(free).wide(0).grow(), std::move(onward));
}

Widget SchoolScene::view() {
  const std::size_t steps = transcript_.path().size();
  const bool few = steps < kSteps.size();
  const std::size_t columns = few || area().w < 900 ? 3 : 4;
  const float gap = scenes::is_compact(area()) ? 10 : 16;
  Widgets cards;
  for (std::size_t place = 0; place < steps; ++place)
    cards.push_back(step_card(place, few || area().h > area().w * 1.25F, (place + 1) % columns != 0));
  return scenes::page(stage(), {tr("School"), stars_words()},
                      centred(column(gap, grid_of(columns, {gap, gap}, std::move(cards)).high(0).grow(), actions())
                                  .wide(few ? 900 : 1160)
                                  .high(few ? std::min(460.0F, area().w * 0.62F)
                                            : std::max(660.0F, std::min(area().h * 0.85F, area().w * 1.4F)))));
}

}  // namespace parlour::blackjack
