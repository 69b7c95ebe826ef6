// Puzzles one after another, at leisure: each first try is rated, and one's own mistakes are spaced out.
#pragma once

#include "coach/puzzles/choice.hpp"
#include "scenes/screens/puzzles/solving_scene.hpp"

namespace parlour::scenes {

/// The puzzles to go through.
struct PuzzleCourse {
  enum class Kind : std::uint8_t {
    Round,  ///< After the last comes the first.
    Once,   ///< One's own mistakes; after the last, the screen closes.
    Rated,  ///< After the last, each next one is chosen for the player's rating.
    Daily   ///< The same, after today's.
  };

  Kind kind = Kind::Round;
  std::vector<Puzzle> puzzles;  ///< Not empty.
  std::size_t at = 0;
};

/// The player's mistakes that are due, and else the shelf from where they left it. These throw InputError.
[[nodiscard]] PuzzleCourse resumed_course(House& house);
[[nodiscard]] PuzzleCourse rated_course(House& house, PuzzleShelf shelf);

class PuzzleScene : public SolvingScene {
 public:
  /// With no front page below it, it has a button that leads there.
  PuzzleScene(House& house, PuzzleCourse course);

  [[nodiscard]] std::string name() const override { return "puzzles"; }

 private:
  void missed() override { count_first_try(false); }
  void solved() override;
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] Panel trial_panel(bool below) override;
  [[nodiscard]] ui::Widget standing(bool small) const;
  [[nodiscard]] Phrase caption() const;

  void begin(PuzzleCourse course);
  void open(std::size_t at);
  void go_on();
  void count_first_try(bool clean);
  void keep(const PuzzleProgress& news);

  PuzzleCourse course_;
  bool over_front_page_;
  std::optional<PuzzleShelf> shelf_;  ///< That of the puzzle in view.
  Day day_ = day_of();
  PuzzleProgress progress_;
  int rating_ = 0;
  int rating_before_ = 0;  ///< When the puzzle was opened.
  ui::Tween counting_{};
  ui::Tween star_{};
  bool untried_ = true;
};

}  // namespace parlour::scenes
