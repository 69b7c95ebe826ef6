// The start of a games night: what it is, and who plays.
#pragma once

#include "scenes/parts/form.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

class NightSetupScene final : public ui::Scene {
 public:
  explicit NightSetupScene(House& house);

  [[nodiscard]] std::string name() const override { return "night"; }
  [[nodiscard]] Phrase spoken() const override;

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override { return tab_by_arrows(input); }
  /// Any night in progress is left among the stored games.
  void start();

  House& house_;
  std::vector<ui::TextField> names_;
};

}  // namespace parlour::scenes
