#include "ui/drawing.hpp"

#include "rules/board.hpp"

namespace parlour::ui {
namespace {

Rect spanning(Vec from, Vec to, float margin) {
  return Rect::around(mix(from, to, 0.5F), {std::abs(to.x - from.x), std::abs(to.y - from.y)}).inset(-margin);
}

}  // namespace

Rect bounds(const Item& item) {
  constexpr float kSnapping = 3;  // Items are moved to whole pixels, and have a soft edge.
  const auto of_sprite = [](const Sprite& sprite) {
    const Vec size{sprite.size.x * sprite.stretch.x, sprite.size.y * sprite.stretch.y};
    const Vec one = rotated(size, sprite.degrees);
    const Vec other = rotated({size.x, -size.y}, sprite.degrees);
    return Rect::around(sprite.centre,
                        {std::max(std::abs(one.x), std::abs(other.x)), std::max(std::abs(one.y), std::abs(other.y))});
  };
  return std::visit(Overloaded{[](const Box& box) { return box.rect.inset(-box.blur); },
                               [](const Stroke& stroke) { return spanning(stroke.from, stroke.to, stroke.width); },
                               of_sprite, [](const Text& text) { return text.rect.inset(-text.passage.size / 3); },
                               [](const Surface& surface) { return surface.rect; },
                               [](const Glow& glow) { return spanning(glow.from, glow.to, glow.reach); }},
                    item)
      .inset(-kSnapping);
}

}  // namespace parlour::ui
