// The review of a sitting. The answer to a wrong decision stays hidden until the player has found it or asks for it.
#pragma once

#include "coach/blackjack/coach.hpp"
#include "coach/blackjack/review.hpp"
#include "library/library.hpp"
#include "library/reviews.hpp"
#include "library/strategies.hpp"
#include "scenes/games/blackjack/parts/pieces.hpp"
#include "scenes/games/blackjack/parts/sheet.hpp"
#include "scenes/parts/game_look.hpp"
#include "system/job.hpp"
#include "ui/list.hpp"

namespace parlour::blackjack {

class ReviewSheet final : public Sheet {
 public:
  ReviewSheet(scenes::House& house, const scenes::GameLook& look, const Resumed& game);
  ~ReviewSheet() override { library_.reviews().keep_round_values(key_, sitting_.record(), coach_.round_values()); }

  [[nodiscard]] bool working() const override { return !judged_ || coach_.busy(); }
  void update() override;

 private:
  /// A decision, or a bet that was off the ramp.
  using Moment = std::variant<const JudgedChoice*, const JudgedBet*>;

  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] ui::Widget body() override;
  bool intercept(const ui::Input& input) override;

  void grade_by(Standard standard);
  void take_verdicts();
  void go_to(std::size_t moment);
  void step(int by);
  void reveal();
  void try_action(Action action);
  /// Null at a bet.
  [[nodiscard]] const JudgedChoice* choice() const;
  [[nodiscard]] bool shows_values() const { return revealed_ && (values_ || standard_ == Standard::Exact); }
  [[nodiscard]] ui::Widget verdict_view(const JudgedChoice& judged) const;
  [[nodiscard]] ui::Widget choice_view(const JudgedChoice& judged);
  [[nodiscard]] ui::Widget bet_view(const JudgedBet& judged) const;
  [[nodiscard]] ui::Widget moment_row(std::size_t place);
  [[nodiscard]] ui::Widget actions();

  Library& library_;
  GameKey key_;
  Deck deck_;
  Sitting sitting_;
  Coach coach_;
  bool may_count_;
  Standard standard_ = Standard::Chart;
  std::optional<KeptStrategy> strategy_;
  bool judged_ = false;
  bool valuing_ = false;  ///< The coach has been given the rounds.
  std::vector<JudgedChoice> choices_;
  std::vector<JudgedBet> bets_;
  std::vector<Moment> moments_;
  ui::List list_{26};
  std::size_t at_ = 0;
  bool revealed_ = false;
  bool values_ = false;                                    ///< The exact values have been asked for.
  std::optional<std::pair<Action, bool>> tried_;           ///< And whether it passed.
  std::optional<Job<std::vector<JudgedChoice>>> judging_;  ///< It reads `sitting_`, so it ends first.
};

}  // namespace parlour::blackjack
