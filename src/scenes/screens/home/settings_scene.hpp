// The settings. Each takes effect, and is stored, as it is chosen.
#pragma once

#include "scenes/parts/form.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

class SettingsScene final : public ui::Scene {
 public:
  explicit SettingsScene(House& house) : Scene(house.stage), house_(house) { focus("lang"); }

  [[nodiscard]] std::string name() const override { return "settings"; }

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override { return tab_by_arrows(input); }
  [[nodiscard]] std::vector<Question> questions() const;
  void choose(const std::string& question, const std::string& value);
  void draw_preview(ui::Canvas& canvas, ui::Rect rect) const;

  House& house_;
  ui::Tween dealing_;  ///< The preview's cards, which show the speed of animation.
};

}  // namespace parlour::scenes
