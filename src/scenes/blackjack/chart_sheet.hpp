// The strategy chart of this table's rules, with the hand in play marked.
#pragma once

#include "play/blackjack/coach.hpp"
#include "scenes/blackjack/sheet.hpp"

namespace parlour::blackjack {

class ChartSheet final : public Sheet {
 public:
  ChartSheet(ui::Stage& stage, Coach& coach, const Rules& rules, std::optional<Situation> marked);

  [[nodiscard]] bool working() const override { return !coach_.chart(); }

 private:
  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  void paint_sheet(ui::Canvas& canvas) override;

  const Coach& coach_;
  Rules rules_;
  std::optional<Situation> marked_;
};

}  // namespace parlour::blackjack
