// The ladder of one board game: its eight opponents, and one player's stars, streaks and bests.
#pragma once

#include "library/careers.hpp"
#include "scenes/house.hpp"
#include "scenes/page.hpp"

namespace parlour::scenes {

/// Whose stars the title shows: the last player to have met the computer, or else the name in the game's setup.
[[nodiscard]] Career current_career(House& house, const GameId& game, std::span<const Career> careers);

class LadderScene final : public ui::Scene {
 public:
  /// It opens on the first board game if `game` is not one.
  LadderScene(House& house, const GameId& game);

  [[nodiscard]] std::string name() const override { return "ladder"; }
  [[nodiscard]] Phrase spoken() const override;
  [[nodiscard]] std::vector<ui::Control> controls() override;

 private:
  struct Layout {
    std::vector<ui::Rect> games;
    ui::Rect record;
    ui::Rect player;
    ui::Rect next_player;  ///< Empty while there is only one.
    ui::Rect figures;
    std::vector<ui::Rect> opponents;
  };

  [[nodiscard]] Layout layout() const;
  [[nodiscard]] const Career& career() const { return careers_[player_]; }

  [[nodiscard]] std::vector<std::pair<Phrase, Phrase>> figures() const;
  void show(const GameId& game);
  void challenge(Level level);
  void paint(ui::Canvas& canvas) override;
  void paint_record(ui::Canvas& canvas, const Layout& places) const;
  void paint_opponent(ui::Canvas& canvas, ui::Rect card, Level level) const;

  House& house_;
  std::vector<GameId> games_;
  GameId game_;
  std::vector<Career> careers_;  ///< Never empty.
  std::size_t player_ = 0;
};

}  // namespace parlour::scenes
