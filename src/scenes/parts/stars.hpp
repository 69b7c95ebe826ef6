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

/// A tick or a cross, on a disc.
inline void draw_outcome(ui::Canvas& canvas, ui::Vec centre, float radius, bool right) {
  const auto at = [&](float x, float y) { return centre + ui::Vec{x, y} * radius; };
  const float width = std::max(1.5F, radius / 5);
  canvas.circle(centre, radius, right ? ui::colour::kGood : ui::colour::kBad);
  if (right)
    return canvas.polyline(std::array{at(-0.45F, 0), at(-0.12F, 0.35F), at(0.45F, -0.33F)}, width, ui::colour::kPanel);
  for (const float way : {-0.33F, 0.33F}) canvas.line(at(-0.33F, way), at(0.33F, -way), width, ui::colour::kPanel);
}

inline constexpr float kOutcomeStep = 28;
/// The latest that fit, from the left, and a ring for each that is still to come.
[[nodiscard]] inline ui::Widget outcome_row(std::vector<bool> outcomes) {
  const auto paint = [outcomes = std::move(outcomes)](ui::Canvas& canvas, ui::Rect rect) {
    const auto places = static_cast<std::size_t>(rect.w / kOutcomeStep);
    const std::size_t first = outcomes.size() - std::min(outcomes.size(), places);
    for (std::size_t i = first; i < first + places; ++i) {
      const ui::Vec centre = rect.cut_left(kOutcomeStep - 6, 6).centre();
      i < outcomes.size() ? draw_outcome(canvas, centre, 11, outcomes[i])
                          : canvas.ring(centre, 9, 1.5F, ui::colour::kEdge);
    }
  };
  return ui::picture(paint).high(24);
}

/// From the left of `row`.
inline void draw_stars(ui::Canvas& canvas, ui::Rect row, const std::vector<bool>& stars) {
  const float step = std::min(row.h + 4, row.w / static_cast<float>(std::max<std::size_t>(1, stars.size())));
  for (const bool earned : stars) draw_star(canvas, row.cut_left(step - 2, 2).centre(), step - 2, earned);
}

/// One for each opponent.
[[nodiscard]] inline std::vector<bool> stars_of(const Career& career) {
  std::vector<bool> stars;
  for (Level level = kWeakest; level <= kStrongest; ++level.value) stars.push_back(career.has_star(level));
  return stars;
}

}  // namespace parlour::scenes
