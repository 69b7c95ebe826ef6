// Something on screen that a click, a key of its own, or focus and Enter can work; and the standard looks of one.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ui/canvas.hpp"

namespace parlour::ui {

using platform::Key;
using platform::KeyPress;

class Shortcut {
 public:
  /// These two convert, so that a shortcut is written as Key::F1 or 'h'. A letter matches in either case.
  constexpr Shortcut(Key key) : key_(key) {}
  constexpr Shortcut(char character) : character_(character) {}

  [[nodiscard]] static constexpr Shortcut control(char letter) {
    Shortcut shortcut(letter);
    shortcut.control_ = true;
    return shortcut;
  }

  [[nodiscard]] bool matches(const KeyPress& press) const;
  /// As a button shows it: "H", "Ctrl+Z", "Esc".
  [[nodiscard]] std::string label() const;

 private:
  Key key_ = Key::Character;
  char character_ = 0;
  bool control_ = false;
};

/// Enter or Space, newly pressed.
[[nodiscard]] bool activates(const KeyPress& press);

/// One unit the way that an arrow key points.
[[nodiscard]] std::optional<Vec> arrow_direction(const KeyPress& press);

enum class Look : std::uint8_t {
  Button,
  Main,    ///< The accented button; a scene has at most one.
  Quiet,   ///< A button with no face until it is hovered.
  Custom,  ///< The scene draws it, and its focus.
};

struct Control {
  std::string id;  ///< Unique in its scene, and the same from frame to frame.
  Rect rect;       ///< An empty one leaves just the shortcut.
  Phrase label;
  std::optional<Shortcut> shortcut;
  std::function<void()> act;
  Look look = Look::Button;
  Phrase why_not{};  ///< If set, the control is greyed, and says this when it is hovered or tried.
  bool takes_focus = true;
  bool repeats = false;  ///< Holding its key works it again and again.
  Phrase spoken{};       ///< What --announce says when it gets the focus, where its label does not say it all.
};

void draw_button(Canvas& canvas, const Control& control, bool hovered, bool focused);
void draw_focus(Canvas& canvas, Rect rect, float corner = kButtonCorner);

/// A line of text in a bubble, above `target` where there is room, and inside `window`.
void draw_tip(Canvas& canvas, const Phrase& text, Rect target, Rect window);

}  // namespace parlour::ui
