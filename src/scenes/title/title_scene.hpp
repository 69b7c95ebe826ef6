// The title scene: one tile for each game, with its state in one line.
#pragma once

#include "library/careers.hpp"
#include "library/library.hpp"
#include "scenes/catalogue.hpp"
#include "scenes/overlays/dialog.hpp"
#include "scenes/title/title_layout.hpp"

namespace parlour::scenes {

class TitleScene : public ui::Scene {
 public:
  TitleScene(House& house, const std::optional<GameId>& focus_on);

  [[nodiscard]] std::string name() const override { return "title"; }
  [[nodiscard]] std::vector<ui::Control> controls() override;
  void entered() override;
  void update() override;

 private:
  struct Tile {
    const Game* game;
    Phrase line{};
    bool can_continue = false;
    std::optional<Career> career{};
  };

  static constexpr std::size_t kButtons = 8;

  [[nodiscard]] std::array<Dialog::Choice, kButtons> buttons();
  [[nodiscard]] TitleLayout layout() const { return title_layout(area(), tiles_.size(), kButtons); }
  void paint(ui::Canvas& canvas) override;
  void paint_tile(ui::Canvas& canvas, std::size_t place, const TitleLayout::Tile& rects) const;
  bool intercept(const ui::Input& input) override;
  void read_tiles();
  void open(const Tile& tile);
  void set_up(const Tile& tile);
  void show_help();

  House& house_;
  std::vector<Tile> tiles_;
  GameId last_chosen_;
  bool night_in_progress_ = false;
  /// Set once the writes that were under way have ended, since the tiles were read before them.
  std::shared_ptr<bool> stale_ = std::make_shared<bool>(false);
};

}  // namespace parlour::scenes
