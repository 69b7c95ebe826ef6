#include <algorithm>
#include <cmath>

#include "coach/game_line.hpp"
#include "library/habits.hpp"
#include "library/practice.hpp"
#include "library/reviews.hpp"
#include "scenes/parts/dialog.hpp"
#include "scenes/parts/stars.hpp"
#include "scenes/screens/progress/rating_graph.hpp"
#include "scenes/screens/progress/sheet.hpp"
#include "scenes/screens/puzzles/shelves.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

constexpr std::array<Message, kPhases> kPhaseTitles{msg("phase", "Opening"), msg("phase", "Middle"),
                                                    msg("phase", "Ending")};

Phrase percent_words(std::optional<double> percent) {
  return percent ? std::to_string(std::lround(*percent)) + "%" : "–";
}

/// A win is a hundred.
long points_of(double cost) { return std::max(1L, std::lround(100 * cost)); }

Phrase trend_of(const Habit& habit) {
  if (!habit.before) return {};
  if (*habit.before == 0) return trc("habit", "new");
  const long before = points_of(*habit.before);
  if (before == points_of(habit.cost)) return tr("as before");
  return before > points_of(habit.cost) ? tr("better: it was {1}", before) : tr("worse: it was {1}", before);
}

/// The kinds of mistake that the easiest puzzles invite, the commonest first, each with one of those puzzles.
std::vector<std::pair<ReasonKind, Puzzle>> usual_mistakes(PuzzleShelf shelf) {
  std::map<ReasonKind, int> counts;
  std::vector<std::pair<ReasonKind, Puzzle>> usual;
  for (const Puzzle& puzzle : read_shelf(shelf)) {
    for (const ReasonKind kind : puzzle.kinds) {
      if ((puzzle.grade <= 1 || puzzle.goal == Goal::Best) && counts[kind]++ == 0) usual.emplace_back(kind, puzzle);
    }
  }
  std::ranges::stable_sort(usual, std::greater{}, [&](const auto& each) { return counts[each.first]; });
  return usual;
}

class BoardSheet final : public ProgressSheet {
 public:
  BoardSheet(House& house, const Player& player, const GameId& game) : house_(house), career_(game, player) {
    std::set<Day> days;
    for (const auto& bout : bouts_of(house.library, player)) {
      if (bout.game != game) continue;
      career_.add(bout);
      days.insert(day_of(bout.stamp));
    }
    for (const Named<PuzzleShelf>& shelf : kShelves) {
      if (game_of(shelf.value) != game) continue;
      for (const auto& first : house.library.practice().progress(shelf.value).tries)
        days.insert(day_of(first.second.when));
    }
    days_running_ = days_running(days, day_of());
    games_ = house.library.tally(game, player).played();
    read_habits();
  }

  void refresh() override { read_habits(); }

  [[nodiscard]] Phrase activity() const override {
    return joined(std::array{games_ == 0 ? tr("No games yet") : trn("{1} game", "{1} games", games_),
                             days_running_ > 1 ? trn("{1} day running", "{1} days running", days_running_) : ""},
                  " · ");
  }

  [[nodiscard]] Standing standing() const override {
    const auto stars = [this](Canvas& canvas, Rect rect) { draw_stars(canvas, rect, stars_of(career_)); };
    const auto rating = career_.rating();
    if (!rating) return {.remark = tr("Finish a game without hints or undo, and you get a rating."), .stars = stars};
    return {as_phrase(*rating), career_.provisional() ? tr("a first guess") : recent_change(career_, stamp_now()),
            place_among_characters(career_.game(), *rating), stars};
  }

  [[nodiscard]] Widget story() const override { return rating_graph(career_); }

  [[nodiscard]] Widget accuracy(bool upright) const override {
    Widgets phases;
    for (std::size_t phase = 0; phase < kPhases; ++phase) {
      const auto now = habits_.phases[phase].percent();
      const auto before = habits_.phases_before[phase].percent();
      const auto bar = [now](Canvas& canvas, Rect rect) {
        canvas.box(rect, rect.h / 2, colour::kRaised);
        if (now) canvas.box(rect.cut_left(std::max(rect.h, rect.w * static_cast<float>(*now) / 100)), 4, colour::kGood);
      };
      phases.push_back(middle(column(
          3,
          row(6, label(kPhaseTitles[phase], type::kBody.sized(15)).wide(0).grow(),
              label(before && now && upright ? tr("was {1}", percent_words(before)) : "", type::kCaption.sized(12)),
              label(percent_words(now), type::kLabel)),
          picture(bar).high(8))));
    }
    const Phrase about =
        habits_.games == 0 ? tr("The coach measures it after each game.") : tr("How near your moves came to the best.");
    Widget title = label(tr("Accuracy"), type::kHeading.sized(upright ? 20 : 17));
    Widget caption = label(about, type::kCaption.sized(13), upright ? Align::Left : Align::Right);
    return panel(upright ? column(2, std::move(title), prose(about, type::kCaption.sized(13)),
                                  grid_of(1, {0, 4}, std::move(phases)).grow())
                         : column(4, row(12, std::move(title), std::move(caption).wide(0).grow()),
                                  grid_of(kPhases, {20, 0}, std::move(phases)).grow()),
                 {.inset = upright ? Vec{20, 18} : Vec{14, 10}});
  }

  [[nodiscard]] Phrase spoken() const override {
    Phrase all;
    for (std::size_t phase = 0; phase < kPhases && habits_.games > 0; ++phase)
      all = all.then(tr("{1}.", Phrase(kPhaseTitles[phase]) + ": " + percent_words(habits_.phases[phase].percent())));
    return all.empty() ? all : tr("{1}.", tr("Accuracy")).then(all);
  }

  [[nodiscard]] Phrase work_title() const override {
    return habits_.costliest.empty() ? tr("Worth practising") : tr("What costs you most");
  }

  [[nodiscard]] Phrase work_caption() const override {
    if (habits_.costliest.empty()) return tr("Your own habits will show here as you play.");
    return trn("In your last {1} game. A win is worth 100 points.",
               "In your last {1} games. A win is worth 100 points.", habits_.games);
  }

  [[nodiscard]] const std::vector<WorkCard>& work() const override { return work_; }

 private:
  void read_habits() {
    const Reviews& reviews = house_.library.reviews();
    habits_ = habits_of(reviews.graded(career_.player(), career_.game()));
    work_.clear();
    std::set<ReasonKind> shown;
    const auto add = [&](ReasonKind kind, Phrase figure, Phrase remark, const Puzzle& example) {
      if (work_.size() == kWorkCards || !shown.insert(kind).second) return;
      work_.push_back({title_of(kind), std::move(figure), std::move(remark), puzzle_picture(house_, example),
                       [&house = house_, game = career_.game(), kind] {
                         house.go(route::Puzzles{game, kind});
                       },
                       [&stage = house_.stage, kind] {
                         ask(stage, {"habit", title_of(kind), lesson_of(kind), {choice(tr("Back"), Key::Escape)}});
                       }});
    };
    for (const Habit& habit : habits_.costliest) {
      if (work_.size() == kWorkCards) return;
      for (const OwnMistake& own : reviews.positions(career_.player(), career_.game(), habit.kind, 1)) {
        if (const auto example = own_puzzle(game_line(own.before), own.move)) {
          add(habit.kind, trn("{1} point a game", "{1} points a game", points_of(habit.cost)), trend_of(habit),
              *example);
        }
      }
    }
    const auto shelf = shelf_of(career_.game());
    if (!shelf || work_.size() == kWorkCards) return;
    minding_damage(house_.stage, [&] {
      for (const auto& [kind, example] : usual_mistakes(*shelf)) add(kind, {}, tr("A common mistake"), example);
    });
  }

  House& house_;
  Career career_;
  int games_ = 0;
  int days_running_ = 0;
  Habits habits_;
  std::vector<WorkCard> work_;
};

}  // namespace

std::unique_ptr<ProgressSheet> board_sheet(House& house, const Player& player, const GameId& game) {
  return std::make_unique<BoardSheet>(house, player, game);
}

}  // namespace parlour::scenes
