#include "scenes/screens/puzzles/rush_scene.hpp"

#include <algorithm>

#include "library/practice.hpp"
#include "scenes/screens/puzzles/shelves.hpp"

namespace parlour::scenes {

using namespace ui;
using namespace std::chrono_literals;

namespace {

constexpr Time kRushTime = 3min;
constexpr Time kMissCost = 10s;

}  // namespace

RushScene::RushScene(House& house, PuzzleShelf shelf) : SolvingScene(house), shelf_(shelf) { start(); }

void RushScene::start() {
  Random random(house().next_seed());
  order_ = rush_order(read_shelf(shelf_), random);
  best_ = house().library.practice().progress(shelf_).best_rush;
  outcomes_.clear();
  ends_.reset();
  opened_ = 0;
  over_ = false;
  open_next();
}

void RushScene::open_next() {
  next_at_.reset();
  if (opened_ == order_.size()) return finish();
  set(order_[opened_++]);
  stage().announce("puzzle " + std::string(name_of(shelf_, kShelves)) + " " + std::to_string(number_of(puzzle())));
}

int RushScene::score() const { return static_cast<int>(std::ranges::count(outcomes_, true)); }

Time RushScene::time_left() const {
  if (over_) return {};
  return ends_ ? std::max(Time{}, *ends_ - stage().now()) : kRushTime;
}

void RushScene::missed() {
  outcomes_.push_back(false);
  *ends_ -= kMissCost;
  next_at_ = stage().now() + 1600ms;
}

void RushScene::solved() {
  outcomes_.push_back(true);
  next_at_ = stage().now() + 700ms;
  house().library.practice().add(shelf_, {.solved = {puzzle().id}, .best_rush = score() > best_ ? score() : 0});
}

void RushScene::finish() {
  abandon();
  over_ = true;
  next_at_.reset();
  timeline().cue(score() > best_ ? Sound::Fanfare : Sound::Draw);
  if (score() > best_) celebrate();
  // A hurried click or Enter that was meant for the board must not start the next rush.
  ask_anew(timeline().after({}, motion::kWin));
  focus("again");
  stage().announce("rush over " + std::to_string(score()));
}

void RushScene::update() {
  if (!ends_ && step() != Step::Asking) ends_ = stage().now() + kRushTime;
  if (!over_ && time_left() == Time{}) finish();
  if (next_at_ && stage().now() >= *next_at_) {
    next_at_.reset();
    minding_damage(stage(), [this] { open_next(); });
    if (!over_ && step() != Step::Asking) next_at_ = stage().now();
  }
  SolvingScene::update();
  if (next_at_) stage().wake_at(*next_at_);
  if (ends_ && !over_) stage().wake_at(*ends_ - (std::chrono::ceil<std::chrono::seconds>(time_left()) - 1s));
}

TrialScene::Note RushScene::note() const {
  if (!over_) {
    Note usual = SolvingScene::note();
    if (step() == Step::Missed) usual.headline = tr("Not that one: 10 seconds off");
    if (!ends_) usual.text = usual.text.then(tr("The clock starts with your first move."));
    return usual;
  }
  const Phrase count = tr("{1}.", trn("{1} puzzle solved", "{1} puzzles solved", score()));
  if (score() > best_) return {tr("A new best!"), count, colour::kGood};
  return {tr("The rush is over"), count.then(best_ > 0 ? tr("Your best is {1}.", best_) : "")};
}

TrialScene::Panel RushScene::trial_panel(bool below) {
  const bool small = is_compact(area()) || below;
  const auto figure = [&](const Phrase& value, Phrase name, Colour ink) {
    return column(0, label(value, type::kFigure.sized(small ? 26 : 48).in(ink), Align::Centre),
                  label(std::move(name), type::kCaption, Align::Centre));
  };
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(time_left()).count();
  const std::string clock =
      std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
  Widget figures =
      grid_of(3, {4, 0},
              gathered(figure(clock, trc("rush", "Time"), seconds <= 10 ? colour::kBad : colour::kText),
                       figure(as_phrase(score()), trc("rush", "Solved"), colour::kAccent),
                       figure(as_phrase(std::max(best_, score())), trc("rush", "Best"), colour::kDimText)));
  Widget tally = panel(middle(column(small ? 6 : 18, std::move(figures), outcome_row(outcomes_).optional())),
                       {.inset = {small ? 12.0F : 20, 8}});
  Control again{"again", tr("Start again"), Shortcut::control('n'),
                [this] { minding_damage(stage(), [this] { start(); }); }};
  again.look = over_ ? Look::Main : Look::Button;
  again.decides = true;
  again.takes_focus = over_;
  return {cards(below), note_panel(note(), small), std::move(tally).grow(), button(std::move(again))};
}

Widget RushScene::view() {
  return solving_page(shelf_ == PuzzleShelf::Renju ? shelf_title(shelf_) + " · " + tr("Rush") : tr("Rush"));
}

}  // namespace parlour::scenes
