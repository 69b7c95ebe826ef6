// What opens from a member's progress page: the chart coloured by their mistakes, and every hand that they have played.
#pragma once

#include <memory>

#include "scenes/games/blackjack/parts/sheet.hpp"
#include "scenes/parts/game_look.hpp"
#include "session/blackjack_history.hpp"
#include "ui/list.hpp"

namespace parlour::blackjack {

class MistakesSheet final : public Sheet {
 public:
  MistakesSheet(ui::Stage& stage, std::shared_ptr<const History> history);

 private:
  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] ui::Widget body() override;
  void draw_part(ui::Canvas& canvas, ui::Rect rect, HandKind kind) const;

  std::shared_ptr<const History> history_;
  Rules rules_;  ///< Of the latest sitting.
};

class HandsSheet final : public Sheet {
 public:
  HandsSheet(scenes::House& house, const scenes::GameLook& look, std::shared_ptr<const History> history);

 private:
  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] ui::Widget body() override;
  bool intercept(const ui::Input& input) override;

  void list(bool only_mistakes);
  void choose(std::size_t row);
  [[nodiscard]] Phrase outcome(const PastRound& round) const;
  [[nodiscard]] ui::Widget hand_row(std::size_t place);

  scenes::House& house_;
  const scenes::GameLook& look_;
  std::shared_ptr<const History> history_;
  std::vector<const PastRound*> listed_;  ///< Newest first, and never empty.
  bool only_mistakes_ = false;
  std::size_t chosen_ = 0;
  ui::List list_{32};
};

}  // namespace parlour::blackjack
