// A pupil's stars, for the school and for the progress page.
#pragma once

#include "coach/blackjack/school.hpp"
#include "scenes/route/house.hpp"

namespace parlour::blackjack {

/// A star for a step that is passed, a cross for one that was only failed, and else an empty star.
void draw_step_mark(ui::Canvas& canvas, ui::Vec centre, float size, const std::optional<Attempt>& best);
[[nodiscard]] ui::Widget path_stars(const Transcript& transcript, std::size_t rows);
/// Whether each step of the pupil's path is passed.
[[nodiscard]] std::vector<bool> school_stars(scenes::House& house, const Player& pupil);

/// The school's part of the progress page. It reads the store when it is made.
class SchoolReport {
 public:
  SchoolReport(scenes::House& house, Player pupil);

  /// Upright, it wants about 240 by 260; else it is one low strip.
  [[nodiscard]] ui::Widget view(bool upright) const;
  /// Names every step that was passed or failed.
  [[nodiscard]] Phrase spoken() const;

 private:
  /// "Passed: The rules, Hard totals." Past `most` steps, only their number.
  [[nodiscard]] Phrase steps_words(bool passed, std::size_t most) const;

  scenes::House* house_;
  Player pupil_;
  RuleSet rules_;
  Transcript transcript_;
};

}  // namespace parlour::blackjack
