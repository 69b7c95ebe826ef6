#include "scenes/title/title_layout.hpp"

#include "ui/tokens.hpp"

namespace parlour::scenes {

using namespace ui;

TitleLayout title_layout(Rect window, std::size_t games, std::size_t buttons) {
  const bool small = window.h < 720 || window.w < 900;
  const bool one_row = window.w > window.h * 0.9F;
  const std::size_t rows = one_row ? 1 : 2;
  const std::size_t columns = (games + rows - 1) / rows;
  const float gap = small ? 14 : 24;
  const float heading = small ? 64 : 92;
  const float words = small ? 100 : 116;
  const float least_space = small && one_row ? 10 : 20;
  const float fixed = heading + 28 + 2 * kButtonHeight + 4 + 24;

  const auto share = [&](float length, std::size_t parts) { return (length + gap) / static_cast<float>(parts) - gap; };
  const float width = std::floor(std::min({share(window.w - (small ? 32 : 128), columns),
                                           share(window.h - fixed - 4 * least_space, rows) - words, 320.0F}));
  const Vec block{(width + gap) * static_cast<float>(columns) - gap,
                  (width + words + gap) * static_cast<float>(rows) - gap};
  const float space = std::min(52.0F, (window.h - fixed - block.y) / 4);
  Rect column = Rect::around(window.centre(), {window.w - 32, fixed + block.y + 2 * space});

  TitleLayout layout;
  layout.heading = column.cut_top(heading);
  layout.tagline = column.cut_top(28, space);
  for (const Rect card : grid(Rect::around(column.cut_top(block.y, space).centre(), block), columns, rows, gap)) {
    Rect inside = card.inset(small ? 10 : 14);
    const Rect picture = inside.cut_top(inside.w, small ? 8 : 16);
    inside = inside.inset(small ? 4 : 8, 0);
    const Rect name = inside.cut_top(32, 2);
    const Rect stars = inside.cut_bottom(16, small ? 2 : 4);
    layout.tiles.push_back({card, picture, name, inside, stars, Rect(picture).inset(8).cut_bottom(34)});
    Rect& new_game = layout.tiles.back().new_game;
    new_game = new_game.cut_right(std::min(new_game.w, 132.0F));
  }
  layout.tiles.resize(games);
  const float row = one_row ? std::min(column.w, block.x) : column.w;
  for (const float height : {kButtonHeight, kButtonHeight - 4}) {
    const Rect strip = Rect::around(column.cut_top(height, 6).centre(), {row, height});
    for (const Rect button : grid(strip, buttons / 2, 1, one_row ? gap : 8)) layout.buttons.push_back(button);
  }
  layout.footnote = {column.x, column.y, column.w, window.h - column.y};
  return layout;
}

}  // namespace parlour::scenes
