// Wins, draws and losses for each player's name, and how the chosen player has done against each opponent.
#pragma once

#include "scenes/house.hpp"
#include "scenes/library/filter_bar.hpp"
#include "scenes/page.hpp"
#include "scenes/scroller.hpp"

namespace parlour::scenes {

class StatisticsScene final : public ui::Scene {
 public:
  /// `bar` is the library's, which lies below this scene.
  StatisticsScene(House& house, FilterBar& bar);

  [[nodiscard]] std::string name() const override { return "statistics"; }
  [[nodiscard]] std::vector<ui::Control> controls() override;

 private:
  struct Layout {
    Page page;
    ui::Rect filter;
    ui::Rect players;
    ui::Rect rivals;
    ui::Rect button;
  };
  struct Table {
    std::vector<store::Standing> rows;
    Scroller scroller;
  };

  [[nodiscard]] Layout layout() const;
  void paint(ui::Canvas& canvas) override;
  void paint_table(ui::Canvas& canvas, ui::Rect rect, const Phrase& title, const Table& table) const;
  bool intercept(const ui::Input& input) override;
  void keep_current();
  void select(std::size_t row);

  House& house_;
  FilterBar& bar_;
  std::optional<store::Filter> read_with_;
  Table players_;
  Table rivals_;
  std::size_t selected_ = 0;
};

}  // namespace parlour::scenes
