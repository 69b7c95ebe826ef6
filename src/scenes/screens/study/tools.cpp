#include "scenes/screens/study/tools.hpp"

namespace parlour::scenes {

using namespace ui;

namespace {

void draw_sign(Canvas& canvas, Sign sign, Vec centre, Colour ink) {
  const auto stroke = [&](std::vector<Vec> points) {
    for (Vec& point : points) point = point + centre;
    canvas.polyline(points, 2, ink);
  };
  // Clockwise from the top, in degrees.
  const auto arc = [&](Vec middle, float radius, float from, float to) {
    std::vector<Vec> points;
    for (int i = 0; i <= 12; ++i)
      points.push_back(middle + rotated({0, -radius}, mix(from, to, static_cast<float>(i) / 12)));
    stroke(std::move(points));
  };
  const float way = sign == Sign::First || sign == Sign::Back ? -1 : 1;
  switch (sign) {
    case Sign::First:
    case Sign::Last: stroke({{6 * way, -6}, {6 * way, 6}}); return stroke({{-5 * way, -6}, {way, 0}, {-5 * way, 6}});
    case Sign::Back:
    case Sign::Next: return stroke({{-3 * way, -6}, {3 * way, 0}, {-3 * way, 6}});
    case Sign::Play: return stroke({{-4, -7}, {7, 0}, {-4, 7}, {-4, -7}});
    case Sign::Pause: stroke({{-3, -6}, {-3, 6}}); return stroke({{3, -6}, {3, 6}});
    case Sign::Good:
    case Sign::Bad: canvas.text_at(sign == Sign::Good ? "!" : "?", centre, type::kLabel.sized(17).in(ink)); return;
    case Sign::Mark: return stroke({{0, -7}, {7, 6}, {-7, 6}, {0, -7}});
    case Sign::Promote: stroke({{0, 7}, {0, -7}}); return stroke({{-6, -1}, {0, -7}, {6, -1}});
    case Sign::Delete:
      stroke({{-7, -4}, {7, -4}});
      stroke({{-2, -7}, {2, -7}});
      return stroke({{-5, -4}, {-4, 7}, {4, 7}, {5, -4}});
    case Sign::Undo:
      arc({2, 2}, 5, 0, 180);
      stroke({{2, -3}, {-7, -3}});
      return stroke({{-3, -7}, {-7, -3}, {-3, 1}});
    case Sign::Eye:
      arc({0, 5}, 11, -62, 62);
      arc({0, -5}, 11, 118, 242);
      return canvas.circle(centre, 2.8F, ink);
    case Sign::Turn: arc({}, 7, 105, 415); return stroke({{7, -8}, {7, -3}, {2, -3}});
    case Sign::Mirror:
      stroke({{0, -8}, {0, 8}});
      stroke({{-4, -5}, {-4, 6}, {-9, 6}, {-4, -5}});
      return stroke({{4, -5}, {4, 6}, {9, 6}, {4, -5}});
    case Sign::Pencil: return stroke({{-7, 7}, {-6, 3}, {4, -7}, {7, -4}, {-3, 6}, {-7, 7}});
  }
}

}  // namespace

Widget Tools::tool(Sign sign, Control control, bool lit) {
  const bool enabled = control.why_not.empty();
  const Phrase words = control.label + (control.shortcut ? " · " + control.shortcut->label() : "");
  const auto paint = [this, sign, lit, enabled, words](Canvas& canvas, Rect rect, ControlState state) {
    const Colour face = lit ? colour::kAccentWash : state.hovered && enabled ? colour::kRaisedHover : colour::kRaised;
    canvas.panel(rect, rect.h > 34 ? kButtonCorner : 8, face.faded(enabled ? 1 : 0.6F));
    if (state.focused) draw_focus(canvas, rect.inset(2), 7);
    draw_sign(canvas, sign, rect.centre(), lit ? colour::kAccent : enabled ? colour::kText : colour::kDisabledText);
    if (state.hovered && enabled) tip_ = {words, rect};
  };
  // The tip names the key, so the box itself has none to show.
  Control key = control;
  key.id = {};
  key.takes_focus = false;
  control.shortcut.reset();
  return with_keys(worked(std::move(control), space(), paint), {std::move(key)}).wide({30, 40}).high(32);
}

Widget Tools::over(Widget screen) {
  return layered(std::move(screen), picture([this](Canvas& canvas, Rect window) {
                   if (const auto tip = std::exchange(tip_, std::nullopt))
                     draw_tip(canvas, tip->first, tip->second, window);
                 }));
}

}  // namespace parlour::scenes
