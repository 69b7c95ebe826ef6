// The card that ends a game, with its celebration. It stands beside the board, which stays in view.
#pragma once

#include "scenes/screens/board/result.hpp"

namespace parlour::scenes {

class ResultOverlay final : public ui::Scene {
 public:
  /// Where the table has left room for the card.
  struct Place {
    ui::Rect room;
    bool wide = false;
    bool ample = false;
  };

  /// Keys that the card does not use go to `table`, which keeps `place` up to date. It celebrates only a game that has
  /// `just_ended`.
  ResultOverlay(House& house, GameKey key, Result result, bool just_ended, const Place& place, ui::Scene& table);

  [[nodiscard]] std::string name() const override { return "result"; }
  [[nodiscard]] Phrase spoken() const override { return result_.title + ": " + result_.text.then(result_.news); }
  [[nodiscard]] ui::Cover cover() const override { return ui::Cover::Shows; }
  void update() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  bool intercept(const ui::Input& input) override;
  [[nodiscard]] float cheered(float from, float to) const { return ui::part(timeline().progress(cheer_), from, to); }
  void draw_emblem(ui::Canvas& canvas, ui::Rect rect);
  void draw_star_row(ui::Canvas& canvas, ui::Rect rect) const;
  [[nodiscard]] ui::Widget figures_view(bool small) const;
  [[nodiscard]] ui::Widget actions(bool small);
  [[nodiscard]] ui::Control deciding(ui::Control control) const;

  House& house_;
  GameKey key_;
  Result result_;
  const Place& place_;
  ui::Scene& table_;
  ui::Tween cheer_;
  ui::Rect emblem_;  ///< As last drawn.
};

}  // namespace parlour::scenes
