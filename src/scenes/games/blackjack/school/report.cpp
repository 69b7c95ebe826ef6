#include "scenes/games/blackjack/school/report.hpp"

#include "library/drills.hpp"
#include "scenes/games/blackjack/school/classroom.hpp"
#include "scenes/games/blackjack/school/lessons.hpp"
#include "scenes/parts/stars.hpp"

namespace parlour::blackjack {

using namespace ui;

void draw_step_mark(Canvas& canvas, Vec centre, float size, const std::optional<Attempt>& best) {
  if (best && !best->passed) return scenes::draw_outcome(canvas, centre, size * 0.34F, false);
  scenes::draw_star(canvas, centre, size, best.has_value());
}

Widget path_stars(const Transcript& transcript, std::size_t rows) {
  return picture([transcript, rows](Canvas& canvas, Rect rect) {
    const std::size_t columns = transcript.path().size() / rows;
    const float step =
        std::floor(std::min(rect.w / static_cast<float>(columns), rect.h / static_cast<float>(rows) + 2));
    const std::vector<Rect> cells = grid(rect.cut_left(step * static_cast<float>(columns)), columns, rows, 0);
    for (std::size_t place = 0; place < cells.size(); ++place)
      draw_step_mark(canvas, cells[place].centre(), step - 3, transcript.best(transcript.path()[place]));
  });
}

std::vector<bool> school_stars(scenes::House& house, const Player& pupil) {
  const Transcript transcript = Classroom(house, pupil, {}).transcript();
  std::vector<bool> stars;
  for (const Step step : transcript.path()) stars.push_back(transcript.best(step).value_or(Attempt{}).passed);
  return stars;
}

SchoolReport::SchoolReport(scenes::House& house, Player pupil)
    : house_(&house),
      pupil_(std::move(pupil)),
      rules_(Classroom(house, pupil_, {}).table().set),
      transcript_(house.library.drills().transcript(rules_, pupil_)) {}

Phrase SchoolReport::steps_words(bool passed, std::size_t most) const {
  std::vector<Phrase> titles;
  for (const Step step : transcript_.path()) {
    if (const auto best = transcript_.best(step); best && best->passed == passed)
      titles.push_back(step_title(step, rules_));
  }
  if (titles.empty()) return {};
  const Phrase steps = titles.size() > most ? trn("{1} step", "{1} steps", titles.size()) : joined(titles, ", ");
  return passed ? tr("Passed: {1}.", steps) : tr("Not passed yet: {1}.", steps);
}

Phrase SchoolReport::spoken() const { return steps_words(true, kSteps.size()).then(steps_words(false, kSteps.size())); }

Widget SchoolReport::view(bool upright) const {
  const Control open{"school", tr("School"), 'l',
                     [house = house_, pupil = pupil_] { house->go(scenes::route::School{pupil}); }};
  const Phrase passed = steps_words(true, 1);
  const Phrase failed = steps_words(false, 1);
  Widget words = column(0, label(passed, type::kCaption.in(colour::kText)), label(failed, type::kCaption),
                        label(spoken().empty() ? tr("Short lessons, and a star for each.") : "", type::kCaption));
  if (!upright) {
    return panel(row(12, middle(path_stars(transcript_, transcript_.path().size() > 6 ? 2 : 1).high(44)).wide(144),
                     middle(std::move(words)).wide(0).grow(), middle(button(open)).wide(110)),
                 {.inset = {14, 6}});
  }
  const std::size_t rows = transcript_.path().size() > 6 ? 2 : 1;
  return panel(column(8, path_stars(transcript_, rows).high({36, 68}), middle(std::move(words)).grow(), button(open)),
               {.inset = {16, 16}});
}

}  // namespace parlour::blackjack
