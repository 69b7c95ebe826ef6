// The ladder of one board game: its eight opponents, and one player's stars, streaks and bests.
#pragma once

#include "library/careers.hpp"
#include "scenes/route/house.hpp"

namespace parlour::scenes {

class LadderScene final : public ui::Scene {
 public:
  /// It opens on the first board game if the route's is not one.
  LadderScene(House& house, const route::Ladder& route);

  [[nodiscard]] std::string name() const override { return "ladder"; }
  [[nodiscard]] Phrase spoken() const override;

 private:
  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget tabs();
  [[nodiscard]] ui::Widget record_panel(bool tall) const;
  [[nodiscard]] ui::Widget opponent_card(Level level, bool upright);
  [[nodiscard]] const Career& career() const { return careers_[player_]; }
  [[nodiscard]] std::vector<std::pair<Phrase, Phrase>> figures() const;
  void show(const GameId& game);
  void challenge(Level level);

  House& house_;
  std::vector<GameId> games_;
  GameId game_;
  std::vector<Career> careers_;  ///< Never empty.
  std::size_t player_ = 0;
};

}  // namespace parlour::scenes
