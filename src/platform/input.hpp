// What the player and the desktop do, as our own events: the same for every version of SFML, and for tests.
#pragma once

#include <compare>
#include <cstdint>
#include <variant>

namespace parlour::platform {

enum class Key : std::uint8_t {
  Character,
  Enter,
  Escape,
  Tab,
  Backspace,
  Delete,
  Left,
  Right,
  Up,
  Down,
  Home,
  End,
  PageUp,
  PageDown,
  F1,
  F2,
  F11
};

/// One for each stroke: a key that types something arrives only as its Character, Space and digits included.
struct KeyPress {
  Key key = Key::Character;
  char32_t character = 0;  ///< With Ctrl, the letter in lower case.
  bool control = false;
  bool shift = false;
  bool repeat = false;  ///< Sent by a key that is being held down.
};

struct Point {
  float x = 0;
  float y = 0;

  bool operator==(const Point&) const = default;
};

struct PointerMoved {
  Point at;
};
/// The main button. Everything acts on the press, so that a quick click and a long one count alike.
struct PointerPressed {
  Point at;
};
struct PointerReleased {
  Point at;
};
struct PointerLeft {};
struct Scrolled {
  Point at;
  int steps;  ///< Positive is down.
};
using Input = std::variant<KeyPress, PointerMoved, PointerPressed, PointerReleased, PointerLeft, Scrolled>;

struct PixelSize {
  int width = 0;
  int height = 0;

  auto operator<=>(const PixelSize&) const = default;
};

/// Counted from the top left.
struct PixelRect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  auto operator<=>(const PixelRect&) const = default;
};

}  // namespace parlour::platform
