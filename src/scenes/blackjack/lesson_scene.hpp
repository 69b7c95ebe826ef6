// First steps: three stacked rounds for someone who has never seen the game. Nothing of it is stored.
#pragma once

#include "scenes/blackjack/felt.hpp"
#include "ui/stage.hpp"

namespace parlour::blackjack {

class LessonScene final : public ui::Scene {
 public:
  LessonScene(ui::Stage& stage, Deck deck);

  [[nodiscard]] std::string name() const override { return "lesson"; }
  [[nodiscard]] std::vector<ui::Control> controls() override;
  void presented() override;

 private:
  struct Places {
    ui::Rect table;
    ui::Rect words;
    ui::Rect button;
  };

  [[nodiscard]] Places places() const;
  void paint(ui::Canvas& canvas) override;
  void go_on();

  Deck deck_;
  Table table_;
  Felt felt_;
  std::size_t step_ = 0;
  bool drawn_ = false;
  bool read_ = false;  ///< The step's words have been on screen.
};

}  // namespace parlour::blackjack
