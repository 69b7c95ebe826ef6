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
  Choice,  ///< One of a row of choices, of which one is Chosen.
  Chosen,
  Custom,  ///< Its widget draws it, and its focus.
};

struct Control {
  std::string id{};  ///< Unique in its scene, and the same from frame to frame. A button's is by default its label.
  Phrase label{};
  std::optional<Shortcut> shortcut{};
  std::function<void()> act{};
  Phrase why_not{};  ///< If set, the control is greyed, and says this when it is hovered or tried.
  Look look = Look::Button;
  Phrase spoken{};  ///< What --announce says when it gets the focus, where its label does not say it all.
  bool takes_focus = true;
  bool repeats = false;  ///< Holding its key works it again and again.
  bool decides = false;  ///< It answers a question, so it does nothing until that has been seen: see Scene::ask_anew.
  bool refuses_itself = false;                  ///< Greyed, it still acts, and says why not in its own way.
  bool takes_text = false;                      ///< While it has the focus, an input method may compose.
  std::function<bool(const KeyPress&)> edit{};  ///< Sees keys first while it has the focus; true if it took one.
  std::function<void(int)> scroll{};            ///< The wheel turned over it.
  std::function<void()> hover{};                ///< The pointer moved over it.
  std::function<void(float)> slide{};           ///< It is pressed or dragged, at this share of its width.
  Rect rect{};                                  ///< Given by the layout. An empty one leaves just the shortcut.
};

struct ControlState {
  bool hovered = false;
  bool focused = false;
};

void draw_button(Canvas& canvas, const Control& control, ControlState state);
void draw_focus(Canvas& canvas, Rect rect, float corner = kButtonCorner);

/// Names the shortcut on a small tag at the control's corner.
void draw_key_tip(Canvas& canvas, const Control& control);
/// A line of text in a bubble, above `target` where there is room, inside `window` and clear of `avoided`.
void draw_tip(Canvas& canvas, const Phrase& text, Rect target, Rect window, Rect avoided = {});

}  // namespace parlour::ui
