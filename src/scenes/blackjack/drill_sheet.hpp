// The drill: one hand after another, with no chips at stake.
#pragma once

#include "coach/blackjack/coach.hpp"
#include "coach/blackjack/drill.hpp"
#include "scenes/blackjack/pieces.hpp"
#include "scenes/blackjack/sheet.hpp"

namespace parlour::blackjack {

class DrillSheet final : public Sheet {
 public:
  /// `keep` is told the weaknesses after each answer.
  DrillSheet(ui::Stage& stage, const Rules& rules, Weaknesses weaknesses, Seed seed, Deck deck,
             std::function<void(const Weaknesses&)> keep);

 private:
  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] std::vector<ui::Control> sheet_controls() override;
  void paint_sheet(ui::Canvas& canvas) override;
  void entered() override;
  void presented() override { seen_ = true; }

  void ask();
  void answer(Action action);

  Rules rules_;
  Weaknesses weaknesses_;
  Random random_;
  Deck deck_;
  std::function<void(const Weaknesses&)> keep_;
  Coach coach_;
  std::optional<Question> question_;
  std::optional<JudgedChoice> verdict_;
  ui::Tween dealing_;
  bool seen_ = false;  ///< The present question, or its answer, has been on screen.
  int asked_ = 0;
  int right_ = 0;
};

}  // namespace parlour::blackjack
