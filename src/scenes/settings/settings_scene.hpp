// The settings. Each takes effect, and is stored, as it is chosen.
#pragma once

#include "scenes/form_scene.hpp"

namespace parlour::scenes {

class SettingsScene final : public FormScene {
 public:
  explicit SettingsScene(House& house);

  [[nodiscard]] std::string name() const override { return "settings"; }
  [[nodiscard]] std::vector<ui::Control> controls() override;

 private:
  struct Layout {
    ui::Rect card;
    ui::Rect preview;  ///< Empty where there is no room.
    std::vector<Field> fields;
    ui::Rect done;
  };

  [[nodiscard]] Layout layout() const;
  [[nodiscard]] std::vector<Field> fields() const override { return layout().fields; }
  [[nodiscard]] std::vector<Question> questions() const override;
  void choose(std::string_view question, std::string_view value) override;
  void paint(ui::Canvas& canvas) override;

  ui::Tween dealing_;  ///< The preview's cards, which show the speed of animation.
};

}  // namespace parlour::scenes
