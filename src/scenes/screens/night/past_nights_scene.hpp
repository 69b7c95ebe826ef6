// Who holds the cup, and the nights that are over. Each opens on its podium.
#pragma once

#include "scenes/screens/night/common.hpp"
#include "ui/list.hpp"

namespace parlour::scenes {

class PastNightsScene final : public ui::Scene {
 public:
  explicit PastNightsScene(House& house);

  [[nodiscard]] std::string name() const override { return "nights"; }
  [[nodiscard]] Phrase spoken() const override;

 private:
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] Phrase reign_words() const;
  [[nodiscard]] ui::Widget cup_panel() const;
  [[nodiscard]] ui::Widget night_row(std::size_t place);
  [[nodiscard]] ui::Widget night_list();
  void open(std::size_t place);

  House& house_;
  std::vector<Record> last_games_;  ///< Newest first.
  std::vector<NightStanding> nights_;
  std::size_t chosen_ = 0;
  ui::List list_{62};
};

}  // namespace parlour::scenes
