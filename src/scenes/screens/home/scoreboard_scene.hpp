// How a games night stands, between its games or during one, and the celebration at its end.
#pragma once

#include "game/night.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

class ScoreboardScene final : public ui::Scene {
 public:
  ScoreboardScene(House& house, const route::Scoreboard& route);

  [[nodiscard]] std::string name() const override { return "scoreboard"; }
  [[nodiscard]] Phrase spoken() const override;
  void entered() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] Phrase name_of(std::size_t player) const;
  [[nodiscard]] Phrase headline() const;
  [[nodiscard]] Phrase state_of(const GameId& game) const;
  [[nodiscard]] ui::Widget ways_onward();
  [[nodiscard]] ui::Widget player_panel(std::size_t player) const;
  [[nodiscard]] ui::Widget game_panel(const GameId& game) const;

  House& house_;
  NightStanding night_;
  bool in_play_;
  std::function<void()> resume_;
  ui::Tween celebration_;
};

}  // namespace parlour::scenes
