// The card that ends a game. It stands beside the board, which stays in view.
#pragma once

#include "scenes/overlays/dialog.hpp"

namespace parlour::scenes {

class ResultOverlay : public ui::Scene {
 public:
  /// `place` gives the card's rectangle in the present window. Keys that the card does not use go to `table`.
  ResultOverlay(ui::Stage& stage, Dialog::Content content, std::function<ui::Rect()> place, ui::Scene& table)
      : Scene(stage), content_(std::move(content)), place_(std::move(place)), table_(table) {}

  [[nodiscard]] std::string name() const override { return content_.name; }
  [[nodiscard]] Phrase spoken() const override { return content_.spoken(); }
  [[nodiscard]] ui::Cover cover() const override { return ui::Cover::Shows; }
  [[nodiscard]] std::vector<ui::Control> controls() override;
  void presented() override { seen_ = true; }

 private:
  struct Layout {
    ui::Rect title;
    ui::Rect text;
    std::vector<ui::Rect> choices;
  };

  [[nodiscard]] Layout layout() const;
  void paint(ui::Canvas& canvas) override;
  bool intercept(const ui::Input& input) override;

  Dialog::Content content_;
  std::function<ui::Rect()> place_;
  ui::Scene& table_;
  bool seen_ = false;
};

}  // namespace parlour::scenes
