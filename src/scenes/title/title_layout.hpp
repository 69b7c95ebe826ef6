// Where the title scene's parts go, for any number of games and any window.
#pragma once

#include <vector>

#include "ui/geometry.hpp"

namespace parlour::scenes {

struct TitleLayout {
  struct Tile {
    ui::Rect card;
    ui::Rect picture;
    ui::Rect name;
    ui::Rect line;
    ui::Rect stars;
    ui::Rect new_game;
  };

  ui::Rect heading;
  ui::Rect tagline;
  std::vector<Tile> tiles;
  std::vector<ui::Rect> buttons;  ///< In two equal rows.
  ui::Rect footnote;
};

[[nodiscard]] TitleLayout title_layout(ui::Rect window, std::size_t games, std::size_t buttons);

}  // namespace parlour::scenes
