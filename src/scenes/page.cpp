#include "scenes/page.hpp"

namespace parlour::scenes {

using namespace ui;

Page page_layout(Rect window) {
  const bool compact = window.h < 700 || window.w < 900;
  const float margin = compact ? 16 : 32;
  Rect body = window.inset(margin, 0);
  body.cut_bottom(compact ? 16 : 28);
  Rect heading = body.cut_top(compact ? 56 : 72, compact ? 0 : 4);
  const Rect back = Rect::around(heading.cut_left(24, 4).at(0.3F, 0.5F), {36, 40});
  return {back, heading, body, compact};
}

ui::Control back_control(const Page& page, std::optional<Shortcut> shortcut, std::function<void()> act) {
  return {std::string(kBack), page.back, tr("Back"), shortcut, std::move(act), Look::Custom};
}

void draw_heading(Canvas& canvas, const Page& page, const Heading& heading) {
  const Vec tip = page.back.centre() - Vec{4, 0};
  if (heading.hovered) canvas.box(page.back, kButtonCorner, colour::kRaised);
  if (heading.focused) draw_focus(canvas, page.back.inset(4), 6);
  canvas.polyline(std::array{tip + Vec{7, -8}, tip, tip + Vec{7, 8}}, 2,
                  heading.hovered ? colour::kText : colour::kDimText);

  Rect rest = page.heading;
  rest.cut_left(canvas.text(heading.title, rest, type::kTitle).w, 24);
  if (!heading.warns) {
    canvas.fitted(heading.caption, rest.inset(0, 4), type::kCaption.sized(15), Align::Right);
    return;
  }
  const TextStyle style = type::kCaption.in(colour::kBad);
  const float height = std::min(rest.h - 8, canvas.height_of(heading.caption, rest.w, style));
  canvas.paragraph(heading.caption, Rect::around(rest.centre(), {rest.w, height}), style, Align::Right);
}

}  // namespace parlour::scenes
