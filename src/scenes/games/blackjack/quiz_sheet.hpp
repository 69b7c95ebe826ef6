// The question that a counting player is asked before each shuffle.
#pragma once

#include "game/blackjack/sitting.hpp"
#include "scenes/games/blackjack/parts/sheet.hpp"

namespace parlour::blackjack {

class QuizSheet final : public Sheet {
 public:
  /// `mark` is told the answer less the count. `go_on` runs when the player has read it and asks for the shuffle.
  QuizSheet(ui::Stage& stage, Count count, std::function<void(int)> mark, std::function<void()> go_on);

 private:
  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] ui::Widget body() override;
  bool intercept(const ui::Input& input) override;

  [[nodiscard]] int guess() const { return negative_ ? -size_ : size_; }
  void nudge(int by);
  void tell_guess();
  void go_forward();
  [[nodiscard]] Phrase verdict() const;

  Count count_;
  std::function<void(int)> mark_;
  std::function<void()> go_on_;
  int size_ = 0;
  bool negative_ = false;
  bool answered_ = false;
};

}  // namespace parlour::blackjack
