// Wins, draws and losses for each player, and how the chosen player has done against each opponent.
#pragma once

#include "scenes/screens/library/filter_bar.hpp"
#include "ui/list.hpp"

namespace parlour::scenes {

class StatisticsScene final : public ui::Scene {
 public:
  StatisticsScene(House& house, const route::Statistics& route);

  [[nodiscard]] std::string name() const override { return "statistics"; }
  [[nodiscard]] bool takes_text() const override { return true; }

 private:
  struct Table {
    std::vector<Standing> rows;
    ui::List list{44};
  };

  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget table_view(Table& table, ui::Control control, const Phrase& title, float figure_width);
  bool intercept(const ui::Input& input) override;
  void select(std::size_t row);

  House& house_;
  Search& search_;
  FilterBar bar_;
  std::optional<GameFilter> read_with_;
  Table players_;
  Table rivals_;
  std::size_t selected_ = 0;
};

}  // namespace parlour::scenes
