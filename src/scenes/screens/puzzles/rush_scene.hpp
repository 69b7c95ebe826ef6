// As many puzzles as can be solved in three minutes, from the easiest up. A miss costs time, and none is rated.
#pragma once

#include "scenes/screens/puzzles/solving_scene.hpp"

namespace parlour::scenes {

class RushScene : public SolvingScene {
 public:
  /// Throws InputError if the shelf cannot be read.
  RushScene(House& house, PuzzleShelf shelf);

  [[nodiscard]] std::string name() const override { return "rush"; }
  void update() override;

 private:
  void missed() override;
  void solved() override;
  [[nodiscard]] bool takes_moves() const override { return !over_ && SolvingScene::takes_moves(); }
  [[nodiscard]] Note note() const override;
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] Panel trial_panel(bool below) override;

  void start();
  void open_next();
  void finish();
  [[nodiscard]] int score() const;
  [[nodiscard]] ui::Time time_left() const;

  PuzzleShelf shelf_;
  std::vector<Puzzle> order_;
  std::size_t opened_ = 0;
  std::vector<bool> outcomes_;
  int best_ = 0;                     ///< Before this rush.
  std::optional<ui::Time> ends_;     ///< The clock starts with the first move.
  std::optional<ui::Time> next_at_;  ///< After a glimpse of how the last puzzle ended.
  bool over_ = false;
};

}  // namespace parlour::scenes
