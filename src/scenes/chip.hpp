// One of a row of choices, of which exactly one is on.
#pragma once

#include "ui/control.hpp"

namespace parlour::scenes {

struct ChipState {
  bool chosen = false;
  bool hovered = false;
  bool focused = false;
};

inline void draw_chip(ui::Canvas& canvas, ui::Rect rect, const Phrase& label, ChipState state) {
  using namespace ui;
  canvas.panel(rect, kButtonCorner,
               state.chosen    ? colour::kAccentWash
               : state.hovered ? colour::kRaisedHover
                               : colour::kPanel);
  if (state.chosen) canvas.outline(rect, kButtonCorner, 1, colour::kAccent);
  if (state.focused) draw_focus(canvas, rect.inset(1));
  canvas.text(label, rect.inset(6, 0), state.chosen ? type::kLabel.sized(15) : type::kCaption.sized(15), Align::Centre);
}

}  // namespace parlour::scenes
