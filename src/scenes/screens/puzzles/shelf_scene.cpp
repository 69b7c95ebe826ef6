#include "scenes/screens/puzzles/shelf_scene.hpp"

#include <algorithm>

#include "library/practice.hpp"
#include "scenes/screens/puzzles/puzzle_scene.hpp"
#include "scenes/screens/puzzles/shelves.hpp"

namespace parlour::scenes {

using namespace ui;

ShelfScene::ShelfScene(House& house, PuzzleShelf shelf)
    : Scene(house.stage), house_(house), shelf_(shelf), all_(read_shelf(shelf)) {
  filter(std::ranges::min_element(all_, {}, &Puzzle::grade)->grade, std::nullopt);
}

void ShelfScene::entered() { progress_ = house_.library.practice().progress(shelf_); }

Phrase ShelfScene::spoken() const {
  const auto solved =
      std::ranges::count_if(listed_, [&](const Puzzle& each) { return progress_.solved.contains(each.id); });
  return tr("{1} of {2} solved", solved, listed_.size());
}

void ShelfScene::filter(int grade, std::optional<PuzzleTheme> theme) {
  grade_ = grade;
  theme_ = theme;
  first_ = 0;
  listed_ = all_;
  std::erase_if(listed_, [&](const Puzzle& each) { return each.grade != grade || (theme && each.theme != theme); });
  std::ranges::stable_sort(listed_, {}, &Puzzle::rating);
}

void ShelfScene::next_theme() {
  std::optional<PuzzleTheme> next;
  for (const Puzzle& each : all_) {
    if (each.grade == grade_ && each.theme > theme_ && (!next || each.theme < next)) next = each.theme;
  }
  filter(grade_, next);
}

void ShelfScene::turn(int pages) {
  const auto last = static_cast<int>((listed_.size() - 1) / capacity_);
  first_ = static_cast<std::size_t>(std::clamp(static_cast<int>(first_ / capacity_) + pages, 0, last)) * capacity_;
  focus("puzzle" + std::to_string(number_of(listed_[first_])));
}

Widget ShelfScene::grade_tabs() {
  Widgets tabs;
  for (int grade = kStarter; grade <= kHardestGrade; ++grade) {
    if (std::ranges::count(all_, grade, &Puzzle::grade) == 0) continue;
    tabs.push_back(button({"grade" + std::to_string(grade),
                           grade_title(grade),
                           static_cast<char>('0' + grade),
                           [this, grade] { filter(grade, std::nullopt); },
                           {},
                           grade == grade_ ? Look::Chosen : Look::Choice})
                       .grow(1, 150));
  }
  return row(8, std::move(tabs)).high(40);
}

Widget ShelfScene::card(std::size_t place) {
  const Puzzle& puzzle = listed_[place];
  if (!pictures_.contains(puzzle.id)) {
    Paint& paint = pictures_[puzzle.id] = [](Canvas& /*canvas*/, Rect /*rect*/) {};
    minding_damage(stage(), [&] { paint = puzzle_picture(house_, puzzle); });
  }
  const bool solved = progress_.solved.contains(puzzle.id);
  const auto mark = [solved](Canvas& canvas, Rect rect) {
    if (solved) draw_outcome(canvas, rect.centre(), 10, true);
  };
  const auto behind = [](Canvas& canvas, Rect rect, ControlState state) {
    canvas.panel(rect, kButtonCorner, state.hovered ? colour::kRaisedHover : colour::kPanel);
    if (state.focused) canvas.outline(rect, kButtonCorner, 2, colour::kAccent);
  };
  const auto open = [this, place] {
    minding_damage(stage(), [&] {
      stage().push(std::make_unique<PuzzleScene>(house_, PuzzleCourse{{}, listed_, place}));
    });
  };
  const Phrase rated = tr("rated {1}", puzzle.rating);
  return worked(
      {.id = "puzzle" + std::to_string(number_of(puzzle)),
       .act = open,
       .spoken = joined(std::array{tr("Puzzle {1}", number_of(puzzle)), rated, solved ? tr("Solved!") : ""}, " · ")},
      padded({8, 8}, column(4, square(pictures_[puzzle.id]).high(0).grow(),
                            row(6, label(as_phrase(number_of(puzzle)), type::kLabel), picture(mark).wide(20),
                                label(rated, type::kCaption.sized(12), Align::Right).wide(0).grow())
                                .high(22))),
      behind);
}

Widget ShelfScene::pictures(Rect room) {
  const auto columns = static_cast<std::size_t>(std::max(1.0F, room.w / 168));
  const float side = (room.w + kGap) / static_cast<float>(columns) - kGap;
  const auto rows = static_cast<std::size_t>(std::max(1.0F, std::round(room.h / (side + 36))));
  capacity_ = columns * rows;
  Widgets cards;
  const std::size_t first = first_ / capacity_ * capacity_;
  for (std::size_t place = first; place < first + capacity_; ++place)
    cards.push_back(place < listed_.size() ? card(place) : space());
  return grid_of(columns, {kGap, kGap}, std::move(cards));
}

Widget ShelfScene::pager() {
  const std::size_t page = first_ / capacity_;
  const std::size_t pages = (listed_.size() + capacity_ - 1) / capacity_;
  return row(8,
             button({"theme", theme_ ? Phrase(about(*theme_).title) : tr("Any theme"), 't', [this] { next_theme(); }})
                 .grow(1, 260),
             label(as_phrase(page + 1) + " / " + as_phrase(pages), type::kCaption, Align::Right).wide(56).grow(0.5F),
             button({"earlier", trc("step", "Back"), Key::PageUp, [this] { turn(-1); },
                     page == 0 ? tr("This is the first.") : ""}),
             button({"later", trc("step", "Next"), Key::PageDown, [this] { turn(1); },
                     page + 1 == pages ? tr("That was the last.") : ""}));
}

Widget ShelfScene::view() {
  Widget grid = worked({.takes_focus = false, .scroll = [this](int steps) { turn(steps > 0 ? 1 : -1); }},
                       fitting([this](Rect room, const Ruler& /*ruler*/) { return pictures(room); }));
  // The pager is made last, when it is known how many pictures fit.
  return page(stage(), {shelf_title(shelf_), spoken()},
              column(12, grade_tabs(), std::move(grid).grow(),
                     fitting([this](Rect /*room*/, const Ruler& /*ruler*/) { return pager(); }).high(kButtonHeight)));
}

}  // namespace parlour::scenes
