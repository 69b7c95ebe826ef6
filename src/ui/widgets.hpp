// The widgets that show something or can be worked.
#pragma once

#include "ui/layout.hpp"

namespace parlour::ui {

using Paint = std::function<void(Canvas&, Rect)>;
using ControlPaint = std::function<void(Canvas&, Rect, ControlState)>;

/// One line if it fits, and else smaller lines; in the middle of its height. Empty words are nothing.
[[nodiscard]] Widget label(Phrase words, TextStyle style, Align align = Align::Left);
/// Wrapped from the top. Empty words are nothing.
[[nodiscard]] Widget prose(Phrase words, TextStyle style, Align align = Align::Left);

/// It needs no room unless it is given some.
[[nodiscard]] Widget picture(Paint paint);
/// Painted in the largest square that its box holds. It wants to be as high as it is wide.
[[nodiscard]] Widget square(Paint paint);
[[nodiscard]] Widget icon(std::string_view art, float side, Colour tint = colour::kWhite);
[[nodiscard]] Widget backed(Paint behind, Widget child);

struct PanelStyle {
  Vec inset{kPadding, 8};
  Colour colour = colour::kPanel;
  float corner = kPanelCorner;
  float height = 0;  ///< Above the table, for its shadow.
  bool lit = false;  ///< It has an accented edge.
};
[[nodiscard]] Widget panel(Widget child, PanelStyle style = {});

[[nodiscard]] Widget button(Control control);
[[nodiscard]] Widget buttons(std::vector<Control> controls, float gap = kGap);
/// Makes the child's box a control, whose look is `behind` and the child.
[[nodiscard]] Widget worked(Control control, Widget child, ControlPaint behind = {});
/// Adds controls that have only a shortcut. Those of the child come first.
[[nodiscard]] Widget with_keys(Widget child, std::vector<Control> keys);

}  // namespace parlour::ui
