// First steps: stacked rounds for someone who has never seen the game. Nothing of it is stored.
#pragma once

#include "rules/blackjack/table.hpp"
#include "scenes/games/blackjack/felt.hpp"
#include "scenes/parts/game_look.hpp"

namespace parlour::blackjack {

struct LessonStep {
  Message words;
  std::optional<Move> move;  ///< None ends the lesson.
};

class LessonScene final : public ui::Scene {
 public:
  LessonScene(scenes::House& house, const scenes::GameLook& look);

  [[nodiscard]] std::string name() const override { return "lesson"; }
  void update() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override;
  void go_on();

  bool betting_;  ///< Off for a player who is kept from it, whose lesson is of the simple game.
  std::span<const LessonStep> steps_;
  ui::Paint face_;
  Deck deck_;
  Table table_;
  Felt felt_;
  std::size_t step_ = 0;
  bool told_ = false;  ///< The step's words have been announced.
};

}  // namespace parlour::blackjack
