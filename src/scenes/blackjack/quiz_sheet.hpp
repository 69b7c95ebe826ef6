// The question that a counting player is asked before each shuffle.
#pragma once

#include "game/blackjack/sitting.hpp"
#include "scenes/blackjack/sheet.hpp"

namespace parlour::blackjack {

class QuizSheet final : public Sheet {
 public:
  /// `go_on` runs when the player has read the answer and asks for the shuffle.
  QuizSheet(ui::Stage& stage, Count count, std::function<void()> go_on);

 private:
  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] std::vector<ui::Control> sheet_controls() override;
  void paint_sheet(ui::Canvas& canvas) override;
  bool intercept(const ui::Input& input) override;
  void presented() override { seen_ = true; }

  [[nodiscard]] int guess() const { return negative_ ? -size_ : size_; }
  void nudge(int by);
  void tell_guess();
  void go_forward();
  [[nodiscard]] Phrase verdict() const;
  [[nodiscard]] ui::Rect dial() const;

  Count count_;
  std::function<void()> go_on_;
  int size_ = 0;
  bool negative_ = false;
  bool answered_ = false;
  bool seen_ = false;
};

}  // namespace parlour::blackjack
