// The strategy chart of this table's rules, with the hand in play marked; and each part of it with its indices.
#pragma once

#include "coach/blackjack/wording.hpp"
#include "library/strategies.hpp"
#include "scenes/games/blackjack/parts/sheet.hpp"
#include "scenes/route/house.hpp"

namespace parlour::blackjack {

/// In the order of the chart's columns.
inline constexpr std::array<Points, kTen> kUpCards{2, 3, 4, 5, 6, 7, 8, 9, kTen, kAce};

[[nodiscard]] std::vector<HandKind> block_kinds(const Rules& rules);
[[nodiscard]] Phrase block_title(const Rules& rules, HandKind kind);
[[nodiscard]] Phrase chart_letter(Action action);
void draw_chart_cell(ui::Canvas& canvas, ui::Rect cell, std::span<const Action> ranking, float type_size);

class ChartSheet final : public Sheet {
 public:
  /// Under the count it opens on the indices.
  ChartSheet(scenes::House& house, const Rules& rules, Standard standard, std::optional<Situation> marked);

  [[nodiscard]] bool working() const override { return charting_ || (counted_ && counted_->working()); }
  void update() override;

 private:
  [[nodiscard]] Phrase subtitle() const override;
  [[nodiscard]] Phrase contents() const override;
  [[nodiscard]] ui::Widget body() override;

  void turn_to(std::optional<HandKind> part);
  [[nodiscard]] bool ready() const { return !charting_ && (!part_ || indices_); }
  [[nodiscard]] ui::Widget tabs();
  [[nodiscard]] ui::Widget whole_chart() const;
  [[nodiscard]] ui::Widget indexed_part() const;

  Library& library_;
  Rules rules_;
  Chart chart_;
  std::optional<Situation> marked_;
  bool offers_indices_;
  std::optional<HandKind> part_;  ///< None is the whole chart, without indices.
  std::optional<Indices> indices_;
  std::optional<KeptStrategy> counted_;
  std::optional<Job<std::monostate>> charting_;
};

}  // namespace parlour::blackjack
