// Every puzzle of a shelf as a small picture, by grade and theme, to be picked with a click.
#pragma once

#include "coach/puzzles/choice.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

class ShelfScene : public ui::Scene {
 public:
  /// Throws InputError if the shelf cannot be read.
  ShelfScene(House& house, PuzzleShelf shelf);

  [[nodiscard]] std::string name() const override { return "shelf"; }
  [[nodiscard]] Phrase spoken() const override;
  void entered() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget grade_tabs();
  [[nodiscard]] ui::Widget pictures(ui::Rect room);
  [[nodiscard]] ui::Widget card(std::size_t place);
  [[nodiscard]] ui::Widget pager();

  void filter(int grade, std::optional<PuzzleTheme> theme);
  void next_theme();
  void turn(int pages);

  House& house_;
  PuzzleShelf shelf_;
  std::vector<Puzzle> all_;
  PuzzleProgress progress_;
  int grade_ = kStarter;
  std::optional<PuzzleTheme> theme_;
  std::vector<Puzzle> listed_;
  std::size_t first_ = 0;     ///< Among those listed, one that is in view.
  std::size_t capacity_ = 1;  ///< As last laid out.
  std::map<PuzzleId, ui::Paint> pictures_;
};

}  // namespace parlour::scenes
