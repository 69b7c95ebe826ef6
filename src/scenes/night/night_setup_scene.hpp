// The start of a games night: what it is, and who plays.
#pragma once

#include "scenes/form_scene.hpp"

namespace parlour::scenes {

/// Goes to the first table of a new night. Any night in progress is left among the stored games.
void start_night(House& house, const std::array<std::string, 2>& names);

/// Shows the scoreboard of the night in progress, or else the setup of a new one.
void open_games_night(House& house);

class NightSetupScene final : public FormScene {
 public:
  explicit NightSetupScene(House& house);

  [[nodiscard]] std::string name() const override { return "night"; }
  [[nodiscard]] Phrase spoken() const override;
  [[nodiscard]] std::vector<ui::Control> controls() override;

 private:
  struct Layout {
    ui::Rect card;
    std::vector<ui::Rect> games;
    ui::Rect words;
    std::vector<Field> fields;
    ui::Rect start;
  };

  [[nodiscard]] Layout layout() const;
  [[nodiscard]] std::vector<Field> fields() const override { return layout().fields; }
  [[nodiscard]] std::size_t humans() const override { return 2; }
  void paint(ui::Canvas& canvas) override;
};

}  // namespace parlour::scenes
