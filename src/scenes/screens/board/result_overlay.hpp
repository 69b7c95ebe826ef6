// The card that ends a game. It stands beside the board, which stays in view.
#pragma once

#include "scenes/parts/dialog.hpp"

namespace parlour::scenes {

class ResultOverlay : public ui::Scene {
 public:
  /// Where the table has left room for the card.
  struct Place {
    ui::Rect room;
    bool wide = false;
  };

  /// Keys that the card does not use go to `table`, which keeps `place` up to date.
  ResultOverlay(ui::Stage& stage, Dialog::Content content, const Place& place, ui::Scene& table);

  [[nodiscard]] std::string name() const override { return content_.name; }
  [[nodiscard]] Phrase spoken() const override { return content_.spoken(); }
  [[nodiscard]] ui::Cover cover() const override { return ui::Cover::Shows; }

  [[nodiscard]] static ui::Widget card(ui::Stage& stage, const Dialog::Content& content, bool wide);

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override;

  Dialog::Content content_;
  const Place& place_;
  ui::Scene& table_;
};

}  // namespace parlour::scenes
