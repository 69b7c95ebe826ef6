// The puzzles' front page: today's, one for the player's rating, a rush, their own mistakes, or any at all.
#pragma once

#include "coach/puzzles/choice.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

/// Opens the front page, or the board where the route says which puzzles. Tells the player if they cannot be read.
void open_puzzles(House& house, const route::Puzzles& route);

class PracticeScene : public ui::Scene {
 public:
  /// Throws InputError if the shelf cannot be read.
  PracticeScene(House& house, PuzzleShelf shelf);

  [[nodiscard]] std::string name() const override { return "practice"; }
  void entered() override;

 private:
  struct Way {
    ui::Control control;
    Phrase figure;
    Phrase line;
    ui::Paint picture;
  };

  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget tabs();
  [[nodiscard]] ui::Widget daily_card(bool upright);
  [[nodiscard]] std::vector<Way> ways();

  void show(PuzzleShelf shelf);
  /// Opens the screen that `make` makes.
  [[nodiscard]] std::function<void()> opening(std::function<std::unique_ptr<ui::Scene>()> make);

  House& house_;
  PuzzleShelf shelf_;
  std::size_t count_ = 0;
  Day day_;
  Puzzle daily_;
  ui::Paint daily_picture_;
  Phrase daily_goal_;
  PuzzleProgress progress_;
  int rating_ = 0;
  std::vector<Puzzle> mistakes_;
};

}  // namespace parlour::scenes
