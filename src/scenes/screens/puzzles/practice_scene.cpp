#include "scenes/screens/puzzles/practice_scene.hpp"

#include <algorithm>

#include "coach/game_line.hpp"
#include "library/household.hpp"
#include "library/practice.hpp"
#include "library/reviews.hpp"
#include "scenes/screens/puzzles/puzzle_scene.hpp"
#include "scenes/screens/puzzles/rush_scene.hpp"
#include "scenes/screens/puzzles/shelf_scene.hpp"
#include "scenes/screens/puzzles/shelves.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

/// That of the last puzzle tried.
PuzzleShelf usual_shelf(Practice& practice) {
  std::pair latest{Stamp{}, PuzzleShelf::Othello};
  for (const Named<PuzzleShelf>& each : kShelves) {
    for (const auto& first : practice.progress(each.value).tries)
      latest = std::max(latest, {first.second.when, each.value});
  }
  return latest.second;
}

/// The player's own positions of that kind, then the shipped puzzles that invite it, and then any that suit them.
PuzzleCourse course_of_kind(House& house, const GameId& game, ReasonKind kind) {
  constexpr std::size_t kMostLookedAt = 200;
  constexpr std::size_t kMostOwn = 10;
  Library& library = house.library;
  PuzzleCourse course{PuzzleCourse::Kind::Rated};
  for (const OwnMistake& own : library.reviews().positions(library.household().playing(), game, kind, kMostLookedAt)) {
    const auto puzzle = course.puzzles.size() < kMostOwn ? own_puzzle(game_line(own.before), own.move) : std::nullopt;
    if (!puzzle || std::ranges::count(course.puzzles, puzzle->position, &Puzzle::position) > 0) continue;
    if (library.practice().is_due(*puzzle, stamp_now())) course.puzzles.push_back(*puzzle);
  }
  Random random(house.next_seed());
  for (const Named<PuzzleShelf>& each : kShelves) {
    if (game_of(each.value) != game) continue;
    std::vector<Puzzle> shipped = read_shelf(each.value);
    std::erase_if(shipped, [&](const Puzzle& puzzle) { return std::ranges::count(puzzle.kinds, kind) == 0; });
    std::ranges::move(by_fitness(std::move(shipped), library.practice().progress(each.value), random),
                      std::back_inserter(course.puzzles));
  }
  return course.puzzles.empty() ? rated_course(house, shelf_of(game).value_or(PuzzleShelf::Othello)) : course;
}

Paint emblem(std::string art) {
  return [art = std::move(art)](Canvas& canvas, Rect rect) { canvas.add(Sprite{art, rect.centre(), rect.size()}); };
}

}  // namespace

void open_puzzles(House& house, const route::Puzzles& route) {
  minding_damage(house.stage, [&] {
    if (route.resume) return house.stage.push(std::make_unique<PuzzleScene>(house, resumed_course(house)));
    if (route.game && route.kind)
      return house.stage.push(std::make_unique<PuzzleScene>(house, course_of_kind(house, *route.game, *route.kind)));
    const auto shelf = route.game ? shelf_of(*route.game) : std::nullopt;
    house.stage.push(std::make_unique<PracticeScene>(house, shelf ? *shelf : usual_shelf(house.library.practice())));
  });
}

PracticeScene::PracticeScene(House& house, PuzzleShelf shelf) : Scene(house.stage), house_(house), shelf_(shelf) {
  show(shelf);
}

void PracticeScene::entered() {
  minding_damage(stage(), [this] { show(shelf_); });
  mistakes_ = house_.library.practice().mistakes_due(stamp_now());
  focus(progress_.dailies.contains(day_) ? "rated" : "daily");
}

void PracticeScene::show(PuzzleShelf shelf) {
  const std::vector<Puzzle> all = read_shelf(shelf);
  day_ = day_of();
  daily_picture_ = puzzle_picture(house_, daily_puzzle(all, day_));
  daily_ = daily_puzzle(all, day_);
  const BoardGame game = daily_.game();
  daily_goal_ = goal_words(daily_.goal, side_title(game.position().to_move(), game.position().notation()));
  shelf_ = shelf;
  count_ = all.size();
  progress_ = house_.library.practice().progress(shelf);
  rating_ = progress_.rating();
}

std::function<void()> PracticeScene::opening(std::function<std::unique_ptr<Scene>()> make) {
  return [this, make = std::move(make)] { minding_damage(stage(), [&] { stage().push(make()); }); };
}

Widget PracticeScene::tabs() {
  Widgets all;
  for (const Named<PuzzleShelf>& each : kShelves) {
    const auto turn = [this, shelf = each.value] {
      minding_damage(stage(), [&] { show(shelf); });
      stage().announce("text " + shelf_title(shelf_));
    };
    all.push_back(button({std::string(each.name),
                          shelf_title(each.value),
                          Shortcut::control(shelf_letter(each.value)),
                          turn,
                          {},
                          each.value == shelf_ ? Look::Chosen : Look::Choice}));
  }
  return grid_of(kShelves.size(), {8, 0}, std::move(all)).high(40);
}

Widget PracticeScene::daily_card(bool upright) {
  const bool done = progress_.dailies.contains(day_);
  const int streak = days_running(progress_.dailies, day_);
  const auto open = opening([this] {
    return std::make_unique<PuzzleScene>(house_, PuzzleCourse{PuzzleCourse::Kind::Daily, {daily_}});
  });
  const auto board = [this, done](Canvas& canvas, Rect rect) {
    daily_picture_(canvas, rect);
    if (done) draw_outcome(canvas, rect.at(0.9F, 0.1F), rect.w / 13, true);
  };
  const Phrase running = streak > 1 ? trn("{1} day running", "{1} days running", streak) : "";
  const Phrase state = done ? tr("Solved! Another comes tomorrow.") : daily_goal_;
  Widget words = column(4, label(tr("Today's puzzle"), type::kTitle.sized(upright ? 28 : 22)),
                        prose(state, type::kBody.in(colour::kDimText)), label(running, type::kLabel.in(colour::kGood)),
                        upright ? strut(8) : space(),
                        button({.id = "daily",
                                .label = done ? tr("Solve it again") : tr("Solve it"),
                                .shortcut = 'd',
                                .act = open,
                                .look = done ? Look::Button : Look::Main,
                                .spoken = tr("Today's puzzle") + ": " + state}));
  Widget image = worked({.act = open, .takes_focus = false}, square(board));
  return panel(upright ? column(16, std::move(image).high(0).grow(), std::move(words))
                       : row(16, std::move(image).wide(0).high(0).grow(), std::move(words).wide(0).grow(1.5F)),
               {.inset = upright ? Vec{24, 24} : Vec{12, 12}, .corner = kCardCorner, .height = 5});
}

std::vector<PracticeScene::Way> PracticeScene::ways() {
  const auto own = [this] {
    return std::make_unique<PuzzleScene>(house_, PuzzleCourse{PuzzleCourse::Kind::Once, mistakes_});
  };
  return {{{"rated", tr("Just right for you"), 'n',
            opening([this] { return std::make_unique<PuzzleScene>(house_, rated_course(house_, shelf_)); })},
           progress_.tries.empty() ? "" : as_phrase(rating_),
           progress_.tries.empty() ? tr("Starts easy, and grows with you") : tr("Your puzzle rating"),
           emblem("emblems/target")},
          {{"rush", tr("Rush"), 'r', opening([this] { return std::make_unique<RushScene>(house_, shelf_); })},
           progress_.best_rush > 0 ? as_phrase(progress_.best_rush) : "",
           progress_.best_rush > 0 ? tr("Your best in three minutes") : tr("How many in three minutes?"),
           emblem("emblems/stopwatch")},
          {{"own", tr("Your mistakes"), 'y', opening(own),
            mistakes_.empty() ? tr("None is due. Review a game, and its mistakes come back here.") : ""},
           mistakes_.empty() ? "" : as_phrase(mistakes_.size()),
           mistakes_.empty() ? tr("None is waiting") : tr("From your own games"),
           emblem("emblems/bulb")},
          {{"any", tr("Pick any"), 'a', opening([this] { return std::make_unique<ShelfScene>(house_, shelf_); })},
           "",
           tr("{1} of {2} solved", progress_.solved.size(), count_),
           emblem("emblems/puzzles")}};
}

Widget PracticeScene::view() {
  const bool wide = area().w >= 900 && area().w > area().h;
  const bool small = is_compact(area());
  const float gap = small ? 10 : 16;
  Widgets cards;
  for (Way& way : ways()) {
    const auto behind = [key = way.control.shortcut->label()](Canvas& canvas, Rect rect, ControlState state) {
      canvas.shadow(rect, kPanelCorner, 4, 0.3F);
      canvas.panel(rect, kPanelCorner, state.hovered ? colour::kRaisedHover : colour::kRaised);
      if (state.focused) canvas.outline(rect, kPanelCorner, 2, colour::kAccent);
      if (canvas.shows_keys()) canvas.text_at(key, rect.corner() + Vec{12, 13}, type::kKey);
    };
    way.control.spoken = joined(std::array{way.control.label, way.line, way.figure}, " · ");
    Widget words = middle(
        column(2, label(way.control.label, type::kHeading.sized(wide ? 24 : 18)), prose(way.line, type::kCaption)));
    Widget face = row(wide ? 20 : 10, square(way.picture).wide(wide ? 80 : 48).high(0), std::move(words).wide(0).grow(),
                      label(way.figure, type::kFigure.sized(wide ? 36 : 22).in(colour::kAccent)));
    cards.push_back(worked(std::move(way.control), padded({wide ? 24.0F : 14, 8}, std::move(face)), behind));
  }
  Widget others = grid_of(wide || area().h > 900 ? 1 : 2, {gap, gap}, std::move(cards));
  Widget body = wide ? row(gap, daily_card(true).wide(0).grow(), std::move(others).wide(0).grow())
                     : column(gap, daily_card(area().h > 900).high(0).grow(1.15F), std::move(others).high(0).grow());
  return page(
      stage(), {tr("Puzzles")},
      centred(column(gap, tabs(), std::move(body).high(0).grow()).wide(wide ? 1080 : 720).high(wide ? 700 : 1160)));
}

}  // namespace parlour::scenes
