// How a games night stands, between its games or during one, and the podium at its end.
#pragma once

#include "scenes/screens/night/common.hpp"

namespace parlour::scenes {

class ScoreboardScene final : public ui::Scene {
 public:
  ScoreboardScene(House& house, const route::Scoreboard& route);

  [[nodiscard]] std::string name() const override { return "scoreboard"; }
  [[nodiscard]] Phrase spoken() const override;
  void entered() override;

 private:
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] Phrase fixture_words(const Fixture& game) const;
  [[nodiscard]] Phrase stage_words() const;
  [[nodiscard]] Phrase last_result() const;
  [[nodiscard]] ui::Widget standing_row(std::size_t player) const;
  [[nodiscard]] ui::Widget standings() const;
  [[nodiscard]] ui::Widget up_next(bool beside) const;
  [[nodiscard]] ui::Widget ways_onward();
  void another_night();

  House& house_;
  NightStanding night_;
  std::vector<Fixture> to_come_;
  std::function<void()> resume_;  ///< Empty unless a game is in play.
  ui::Tween celebration_;
};

}  // namespace parlour::scenes
