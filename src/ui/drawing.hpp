// A frame as a list of plain values, back to front. Scenes make the list and the renderer turns it into sprites, so
// a scene is tested without a window, and two frames are compared to find what has to be drawn again.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "ui/geometry.hpp"
#include "ui/tokens.hpp"

namespace parlour::ui {

/// A rounded rectangle, a circle, an outline of either, or a soft shadow.
struct Box {
  Rect rect;
  float corner = 0;
  Colour colour;
  float outline = 0;  ///< The width of a line inside the edge; zero fills the shape.
  float blur = 0;     ///< How far the edge fades, to each side.

  bool operator==(const Box&) const = default;
};

/// A straight line with round ends.
struct Stroke {
  Vec from;
  Vec to;
  float width = 1;
  Colour colour;

  bool operator==(const Stroke&) const = default;
};

/// An SVG file of assets/, rasterised at `size`. Animate `stretch`, not `size`, or every frame rasterises it anew.
/// One with a clear tint is only got ready, off the main thread: add it a moment before it is to be seen.
struct Sprite {
  /// Its path without the ending, such as "cards/10h". "cards/10h+NAME" is that under the style sheet cards/NAME.css.
  std::string art;
  Vec centre;
  Vec size;
  Vec stretch{1, 1};
  float degrees = 0;  ///< Clockwise, after the stretch.
  Colour tint = colour::kWhite;
  float tilt = 0;  ///< From -1 to 1: how far its face is turned from the light, or to it.

  bool operator==(const Sprite&) const = default;
};

enum class Align : std::uint8_t { Left, Centre, Right };

/// Text and all that decides its shape.
struct Passage {
  std::string text;
  Face face = Face::Body;
  float size = 0;
  float tracking = 0;
  float width = 0;  ///< Where it wraps or is cut short; zero for no limit.
  int lines = 1;    ///< The last one ends in an ellipsis if there is more.
  Align align = Align::Left;

  auto operator<=>(const Passage&) const = default;
};

struct Text {
  Passage passage;
  Rect rect;
  Colour colour;

  bool operator==(const Text&) const = default;
};

enum class Material : std::uint8_t { Room, Felt, Slate, Paper, Maple, Walnut };

/// A material, baked once for each size.
struct Surface {
  Material material = Material::Room;
  Rect rect;
  float corner = 0;
  Vec lower_corners{};  ///< The two radii of elliptical lower corners, as on a card table; zero leaves them round.
  Colour tint = colour::kWhite;
  Theme theme = Theme::Warm;  ///< Only the room follows it.
  bool operator==(const Surface&) const = default;
};

/// Light that spills from a line, or from a point.
struct Glow {
  Vec from;
  Vec to;
  float reach = 0;
  Colour colour;

  bool operator==(const Glow&) const = default;
};

using Item = std::variant<Box, Stroke, Sprite, Text, Surface, Glow>;
using Drawing = std::vector<Item>;

/// A rectangle that holds everything that `item` touches.
[[nodiscard]] Rect bounds(const Item& item);

}  // namespace parlour::ui
