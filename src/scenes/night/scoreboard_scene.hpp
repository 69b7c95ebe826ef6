// How a games night stands, between its games or during one, and the celebration at its end.
#pragma once

#include "game/night.hpp"
#include "scenes/house.hpp"
#include "scenes/overlays/dialog.hpp"
#include "scenes/page.hpp"

namespace parlour::scenes {

class ScoreboardScene final : public ui::Scene {
 public:
  /// `game` is the night's latest. `resume` goes to its table.
  ScoreboardScene(House& house, Record game, std::function<void()> resume);

  [[nodiscard]] std::string name() const override { return "scoreboard"; }
  [[nodiscard]] Phrase spoken() const override;
  [[nodiscard]] std::vector<ui::Control> controls() override;
  void entered() override;
  void presented() override { seen_ = true; }

 private:
  struct Layout {
    ui::Rect headline;
    std::array<ui::Rect, 2> players;
    ui::Rect trophy;
    std::vector<ui::Rect> games;
    ui::Rect buttons;
  };

  [[nodiscard]] Layout layout() const;
  [[nodiscard]] Phrase headline() const;
  [[nodiscard]] Phrase state_of(const GameId& game) const;
  [[nodiscard]] std::vector<Dialog::Choice> choices();
  bool intercept(const ui::Input& input) override;
  void paint(ui::Canvas& canvas) override;
  void paint_player(ui::Canvas& canvas, ui::Rect rect, Seat player) const;
  void paint_game(ui::Canvas& canvas, ui::Rect card, const GameId& game) const;

  House& house_;
  NightStanding night_;
  std::function<void()> resume_;
  ui::Tween celebration_;
  bool seen_ = false;
};

}  // namespace parlour::scenes
