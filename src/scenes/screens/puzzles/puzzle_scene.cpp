#include "scenes/screens/puzzles/puzzle_scene.hpp"

#include <algorithm>

#include "library/practice.hpp"
#include "scenes/parts/stars.hpp"
#include "scenes/screens/puzzles/shelves.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

PuzzleCourse shelf_course(House& house, PuzzleShelf shelf) {
  PuzzleCourse course{PuzzleCourse::Kind::Round, read_shelf(shelf)};
  const auto open = static_cast<std::size_t>(house.library.practice().progress(shelf).open.value_or(PuzzleId{}));
  course.at = open < course.puzzles.size() ? open : 0;
  return course;
}

}  // namespace

PuzzleCourse resumed_course(House& house) {
  PuzzleCourse own{PuzzleCourse::Kind::Once, house.library.practice().mistakes_due(stamp_now())};
  return own.puzzles.empty() ? shelf_course(house, PuzzleShelf::Othello) : own;
}

PuzzleCourse rated_course(House& house, PuzzleShelf shelf) {
  Random random(house.next_seed());
  return {PuzzleCourse::Kind::Rated,
          {by_fitness(read_shelf(shelf), house.library.practice().progress(shelf), random).front()}};
}

PuzzleScene::PuzzleScene(House& house, PuzzleCourse course)
    : SolvingScene(house), over_front_page_(house.stage.shows("practice") || house.stage.shows("progress")) {
  begin(std::move(course));
}

void PuzzleScene::begin(PuzzleCourse course) {
  set(course.puzzles[course.at]);
  course_ = std::move(course);
  open(course_.at);
}

void PuzzleScene::open(std::size_t at) {
  course_.at = at;
  set(course_.puzzles[at]);
  shelf_ = shelf_of(shown().record().game, shown().record().options);
  if (shelf_) keep({.open = puzzle().is_own() ? std::nullopt : std::optional(puzzle().id)});
  rating_before_ = rating_;
  untried_ = true;
  stage().announce(puzzle().is_own() ? "puzzle own " + std::to_string(at + 1)
                                     : "puzzle " + std::string(name_of(*shelf_, kShelves)) + " " +
                                           std::to_string(number_of(puzzle())));
}

void PuzzleScene::go_on() {
  const std::size_t next = course_.at + 1;
  if (next < course_.puzzles.size() || course_.kind == PuzzleCourse::Kind::Round)
    return open(next % course_.puzzles.size());
  if (course_.kind == PuzzleCourse::Kind::Once || !shelf_) {
    stage().notify(tr("That was the last of your own mistakes for now."));
    return over_front_page_ ? stage().pop() : begin(shelf_course(house(), PuzzleShelf::Othello));
  }
  std::vector<Puzzle> others = read_shelf(*shelf_);
  if (others.size() > 1) std::erase_if(others, [&](const Puzzle& each) { return each.position == puzzle().position; });
  Random random(house().next_seed());
  course_.puzzles.push_back(by_fitness(std::move(others), progress_, random).front());
  open(next);
}

void PuzzleScene::keep(const PuzzleProgress& news) {
  house().library.practice().add(*shelf_, news);
  progress_ = house().library.practice().progress(*shelf_);
  rating_ = progress_.rating();
}

void PuzzleScene::count_first_try(bool clean) {
  if (!std::exchange(untried_, false)) return;
  if (puzzle().is_own()) return house().library.practice().mark_mistake(puzzle(), clean, stamp_now());
  if (progress_.has_met(puzzle().id)) return;
  keep({.tries = {{puzzle().id, {stamp_now(), puzzle().rating, clean}}}});
  counting_ = timeline().after({}, motion::kWin);
  stage().announce("puzzle-rating " + std::string(name_of(*shelf_, kShelves)) + " " + std::to_string(rating_));
}

void PuzzleScene::solved() {
  const bool daily = course_.kind == PuzzleCourse::Kind::Daily && course_.at == 0;
  if (daily || untried_) celebrate();
  star_ = timeline().after({}, motion::kWin);
  count_first_try(true);
  if (!puzzle().is_own()) keep({.solved = {puzzle().id}, .dailies = daily ? std::set{day_} : std::set<Day>{}});
}

Widget PuzzleScene::standing(bool small) const {
  if (puzzle().is_own()) {
    const auto own = std::ranges::count_if(course_.puzzles, &Puzzle::is_own);
    return panel(middle(column(4, label(tr("Your own mistake {1} of {2}", course_.at + 1, own), type::kLabel),
                               prose(tr("Solve it on three different days, and it is learnt."), type::kCaption))));
  }
  std::vector<bool> outcomes;
  for (const FirstTry& each : progress_.tries_in_order()) outcomes.push_back(each.clean);
  const int change = rating_ - rating_before_;
  const auto counted = static_cast<int>(static_cast<float>(change) * ease_out(timeline().progress(counting_)));
  const Phrase news = change == 0 ? "" : (change > 0 ? "+" : "−") + std::to_string(std::abs(change));
  const Phrase solved_words =
      progress_.solved.empty() ? "" : trn("{1} puzzle solved", "{1} puzzles solved", progress_.solved.size());
  Widget figure = row(10, label(as_phrase(rating_before_ + counted), type::kFigure.sized(small ? 24 : 44)),
                      label(news, type::kLabel.sized(20).in(change > 0 ? colour::kGood : colour::kBad)), space());
  const auto star = [this](Canvas& canvas, Rect rect) {
    if (!progress_.solved.contains(puzzle().id)) return draw_star(canvas, rect.centre(), rect.w, false);
    const float arrival = timeline().progress(star_);
    const float size = ease_out(arrival) + 0.3F * std::sin(kPi * arrival);
    canvas.add(Sprite{"emblems/star", rect.centre(), rect.size(), {size, size}, -60 * (1 - ease_out(arrival))});
  };
  Widget figures =
      middle(column(small ? 2 : 8, label(tr("Your puzzle rating"), type::kCaption), std::move(figure),
                    outcome_row(std::move(outcomes)).optional(), label(solved_words, type::kCaption).optional()));
  return panel(row(12, std::move(figures).wide(0).grow(), square(star).wide(small ? 44 : 104).high(0)),
               {.inset = {small ? 12.0F : 20, 8}});
}

TrialScene::Panel PuzzleScene::trial_panel(bool below) {
  const bool small = is_compact(area()) || below;
  const auto minded = [this](std::function<void()> act) {
    return [this, act = std::move(act)] { minding_damage(stage(), act); };
  };
  Control main{"main", tr("Skip"), Key::PageDown, minded([this] { go_on(); })};
  if (step() == Step::Solved) main = {"main", tr("Next puzzle"), Key::Enter, main.act, {}, Look::Main};
  if (step() == Step::Missed) main = {"main", tr("Try again"), Key::Enter, [this] { try_again(); }, {}, Look::Main};
  const bool has_previous = course_.at > 0 || course_.kind == PuzzleCourse::Kind::Round;
  const auto go_back = [this] { open((course_.at + course_.puzzles.size() - 1) % course_.puzzles.size()); };
  const auto to_front_page = [this] {
    stage().pop();
    house().go(route::Puzzles{shown().record().game});
  };
  // The study board shows the answer, so it opens once there is nothing left to find.
  const Control study{"study", tr("Study"), Shortcut::control('a'),
                      [this] { house().go(route::Study{{puzzle().game().record()}}); }};
  const Control answer{"answer", tr("Answer"), Shortcut::control('h'), [this] { show_answer(); }};
  Widget actions = column(8, button(std::move(main)),
                          buttons({step() == Step::Solved ? study : answer,
                                   {"previous", tr("Previous"), Key::PageUp, minded(go_back),
                                    has_previous ? "" : tr("This is the first.")}},
                                  8),
                          over_front_page_ ? Widget() : button({"more", tr("More puzzles"), Key::Home, to_front_page}));
  return {cards(below), note_panel(note(), small), standing(small).grow().optional(), std::move(actions)};
}

Phrase PuzzleScene::caption() const {
  if (puzzle().is_own()) return tr("Puzzles · your own mistake {1}", course_.at + 1);
  const bool daily = course_.kind == PuzzleCourse::Kind::Daily && course_.at == 0;
  return joined(std::array{shelf_ == PuzzleShelf::Renju ? shelf_title(*shelf_) : "",
                           daily ? tr("Today's puzzle") : tr("Puzzle {1}", number_of(puzzle())),
                           grade_title(puzzle().grade), tr("rated {1}", puzzle().rating)},
                " · ");
}

Widget PuzzleScene::view() {
  const auto key = [this](Shortcut shortcut, std::function<void()> act) {
    return on_key(shortcut, [this, act = std::move(act)] { minding_damage(stage(), act); });
  };
  const auto to_own = [this] {
    PuzzleCourse own{PuzzleCourse::Kind::Once, house().library.practice().mistakes_due(stamp_now())};
    own.puzzles.empty() ? stage().notify(tr("None is due. Review a game, and its mistakes come back here."))
                        : begin(std::move(own));
  };
  std::vector<Control> keys{key(Key::PageDown, [this] { go_on(); }), key(Shortcut::control('y'), to_own)};
  for (const Named<PuzzleShelf>& each : kShelves) {
    keys.push_back(key(Shortcut::control(shelf_letter(each.value)),
                       [this, shelf = each.value] { begin(shelf_course(house(), shelf)); }));
  }
  return solving_page(caption(), std::move(keys));
}

}  // namespace parlour::scenes
