// The strategy chart of this table's rules, with the hand in play marked.
#pragma once

#include "engine/blackjack/chart.hpp"
#include "scenes/games/blackjack/sheet.hpp"
#include "system/job.hpp"

namespace parlour::blackjack {

class ChartSheet final : public Sheet {
 public:
  /// `chart` is the table's. If it has none yet, it is worked out here, for as long as the sheet is open.
  ChartSheet(ui::Stage& stage, std::optional<Chart>& chart, const Rules& rules, std::optional<Situation> marked);

  [[nodiscard]] bool working() const override { return !chart_; }
  void update() override;

 private:
  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] ui::Widget body() override;

  std::optional<Chart>& chart_;
  std::optional<Job<Chart>> charting_;
  Rules rules_;
  std::optional<Situation> marked_;
};

}  // namespace parlour::blackjack
