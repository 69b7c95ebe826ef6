// The title screen: who is playing, a tile for each game, and the ways onward.
#pragma once

#include "library/careers.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/game_look.hpp"

namespace parlour::scenes {

class TitleScene final : public ui::Scene {
 public:
  TitleScene(House& house, const route::Title& route);

  [[nodiscard]] std::string name() const override { return "title"; }
  void entered() override { read_tiles(); }
  void update() override;

 private:
  struct Tile {
    const GameLook* look;
    Phrase line{};
    bool can_continue = false;
    std::vector<bool> stars{};
    ui::Paint opponent{};  ///< The face of the one who is waiting.
  };

  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget masthead(bool small);
  [[nodiscard]] ui::Widget household_view(float side);
  [[nodiscard]] ui::Widget tile_view(std::size_t place, bool small);
  [[nodiscard]] ui::Widget ways_onward(std::size_t columns, float gap, bool small);
  [[nodiscard]] ui::Widget footer();
  [[nodiscard]] std::function<void()> to(Route route);
  [[nodiscard]] std::optional<Resumed> to_continue(const GameId& game) const;
  void read_tiles();
  void play_as(const Player& member);
  void open_night();
  void show_help();

  House& house_;
  FaceStrip household_;
  std::vector<Tile> tiles_;
  GameId last_chosen_;
  bool night_in_progress_ = false;
  bool daily_waits_ = false;
  bool betting_ = true;
  Phrase progress_;
  std::optional<GameId> last_rated_;
  std::uint64_t read_at_ = 0;  ///< The library's revision.
};

}  // namespace parlour::scenes
