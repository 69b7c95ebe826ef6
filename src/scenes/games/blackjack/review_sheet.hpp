// The review of a sitting. The answer to a wrong decision stays hidden until the player has found it or asks for it.
#pragma once

#include "coach/blackjack/coach.hpp"
#include "coach/blackjack/review.hpp"
#include "library/library.hpp"
#include "library/reviews.hpp"
#include "scenes/games/blackjack/pieces.hpp"
#include "scenes/games/blackjack/sheet.hpp"
#include "scenes/parts/game_look.hpp"
#include "system/job.hpp"
#include "ui/list.hpp"

namespace parlour::blackjack {

class ReviewSheet final : public Sheet {
 public:
  ReviewSheet(scenes::House& house, const scenes::GameLook& look, const Resumed& game);
  ~ReviewSheet() override { library_.reviews().keep_round_values(key_, sitting_.record(), coach_.round_values()); }

  [[nodiscard]] bool working() const override { return judging_.has_value() || coach_.busy(); }
  void update() override;

 private:
  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] ui::Widget body() override;
  bool intercept(const ui::Input& input) override;

  void go_to(std::size_t choice);
  void step(int by);
  void reveal();
  void try_action(Action action);
  [[nodiscard]] ui::Widget verdict_view() const;
  [[nodiscard]] ui::Widget choice_row(std::size_t place);
  [[nodiscard]] ui::Widget actions();

  Library& library_;
  GameKey key_;
  Deck deck_;
  Sitting sitting_;
  Coach coach_;
  std::vector<JudgedChoice> choices_;
  ui::List list_{26};
  std::size_t at_ = 0;
  bool revealed_ = false;
  std::optional<Action> tried_;
  std::optional<Job<std::vector<JudgedChoice>>> judging_;  ///< It reads `sitting_`, so it ends first.
};

}  // namespace parlour::blackjack
