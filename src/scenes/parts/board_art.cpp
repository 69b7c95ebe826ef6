#include "scenes/parts/board_art.hpp"

#include "ui/timeline.hpp"

namespace parlour::scenes {

using namespace ui;

void draw_token(Canvas& canvas, const BoardArt& art, Rect rect, Side side) {
  canvas.unthemed([&] {
    if (!art.traits().solid_pieces) art.draw_board(canvas, {rect, rect, 1});
    art.draw_piece(canvas, {rect.centre(), rect.w}, side, 1);
  });
}

void draw_piece_shadow(Canvas& canvas, Vec centre, float diameter, float lift, Vec stretch) {
  constexpr float kShadowToPiece = 1.4F;
  canvas.add(Sprite{.art = "pieces/shadow",
                    .centre = centre + Vec{0.04F, 0.07F} * (diameter * (1 + 2.5F * lift)),
                    .size = Vec{diameter, diameter} * kShadowToPiece,
                    .stretch = stretch * (1 + 0.15F * lift),
                    .tint = colour::kWhite.faded(0.62F - 0.3F * lift)});
}

void draw_dropping(Canvas& canvas, const std::string& art, Vec centre, float diameter, float arrival) {
  const float lift = 1 - ease_in(arrival);
  canvas.group(mix(0.45F, 1, part(arrival, 0, 0.4F)), {}, [&] {
    draw_piece_shadow(canvas, centre, diameter, lift);
    canvas.add(
        Sprite{art, centre - Vec{0, 0.2F * diameter * lift}, {diameter, diameter}, Vec{1, 1} * (1 + 0.2F * lift)});
  });
}

void draw_pen_mark(Canvas& canvas, Rect rect, Side side, float width, Colour colour, float arrival) {
  if (side == Side::First) {
    const Rect cross = rect.inset(rect.w * 0.05F);
    canvas.line(cross.at(0, 0), mix(cross.at(0, 0), cross.at(1, 1), ease_in_out(part(arrival, 0, 0.5F))), width,
                colour);
    if (arrival <= 0.5F) return;
    canvas.line(cross.at(1, 0), mix(cross.at(1, 0), cross.at(0, 1), ease_in_out(part(arrival, 0.5F, 1))), width,
                colour);
  } else if (arrival >= 1) {
    canvas.ring(rect.centre(), (rect.w + width) / 2, width, colour);
  } else {
    constexpr int kSegments = 48;
    std::vector<Vec> arc;
    for (int i = 0; i <= kSegments; ++i) {
      const float degrees = -360 * ease_in_out(arrival) * static_cast<float>(i) / kSegments;
      arc.push_back(rect.centre() + rotated({0, -rect.w / 2}, degrees));
    }
    canvas.polyline(arc, width, colour);
  }
}

void draw_ruling(Canvas& canvas, Rect extent, Vec first, float step, int count, Colour colour, float width) {
  for (int i = 0; i < count; ++i) {
    const Vec crossing = first + Vec{step, step} * static_cast<float>(i);
    canvas.box(Rect::around({crossing.x, extent.centre().y}, {width, extent.h}), 0, colour);
    canvas.box(Rect::around({extent.centre().x, crossing.y}, {extent.w, width}), 0, colour);
  }
}

void draw_framed(Canvas& canvas, const BoardGeometry& board, Material field) {
  if (!board.bare()) canvas.add(Surface{Material::Walnut, board.frame, kPanelCorner});
  canvas.add(Surface{field, board.field, board.bare() ? kButtonCorner : 3});
}

}  // namespace parlour::scenes
