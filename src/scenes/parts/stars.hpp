// The ladder's stars and emblems, wherever they are shown.
#pragma once

#include "game/characters.hpp"
#include "library/careers.hpp"
#include "ui/widgets.hpp"

namespace parlour::scenes {

inline void draw_star(ui::Canvas& canvas, ui::Vec centre, float size, bool earned) {
  canvas.add(ui::Sprite{.art = earned ? "emblems/star" : "emblems/star-empty",
                        .centre = centre,
                        .size = {size, size},
                        .tint = earned ? ui::colour::kWhite : ui::colour::kEdge});
}

/// One for each opponent, from the left of `row`.
inline void draw_stars(ui::Canvas& canvas, ui::Rect row, const Career& career) {
  const float step = std::min(row.h + 4, row.w / kStrongest.value);
  for (Level level = kWeakest; level <= kStrongest; ++level.value) {
    draw_star(canvas, row.cut_left(step - 2, 2).centre(), step - 2, career.has_star(level));
  }
}

}  // namespace parlour::scenes
