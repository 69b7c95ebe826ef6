// The title screen: one tile for each game, with its state in one line.
#pragma once

#include "library/careers.hpp"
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
    std::optional<Career> career{};
  };

  [[nodiscard]] ui::Widget view() override;
  [[nodiscard]] ui::Widget tile_view(std::size_t place, bool small);
  [[nodiscard]] ui::Widget ways_onward(float gap);
  void read_tiles();
  void open_night();
  void show_help();

  House& house_;
  std::vector<Tile> tiles_;
  GameId last_chosen_;
  bool night_in_progress_ = false;
  std::uint64_t read_at_ = 0;  ///< The library's revision.
};

}  // namespace parlour::scenes
