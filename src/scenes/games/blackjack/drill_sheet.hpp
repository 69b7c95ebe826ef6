// The drill: one hand after another, with no chips at stake.
#pragma once

#include "coach/blackjack/coach.hpp"
#include "coach/blackjack/drill.hpp"
#include "scenes/games/blackjack/pieces.hpp"
#include "scenes/games/blackjack/sheet.hpp"

namespace parlour::blackjack {

class DrillSheet final : public Sheet {
 public:
  /// `keep` is told the weaknesses after each answer.
  DrillSheet(ui::Stage& stage, const Rules& rules, Weaknesses weaknesses, Seed seed, Deck deck,
             std::function<void(const Weaknesses&)> keep);

 private:
  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] ui::Widget body() override;
  void entered() override;

  void ask();
  void answer(Action action);

  Rules rules_;
  Weaknesses weaknesses_;
  Random random_;
  Deck deck_;
  std::function<void(const Weaknesses&)> keep_;
  std::optional<Question> question_;
  std::optional<JudgedChoice> verdict_;
  ui::Tween dealing_;
  int asked_ = 0;
  int right_ = 0;
};

}  // namespace parlour::blackjack
