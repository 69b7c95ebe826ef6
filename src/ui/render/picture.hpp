// From items in layout units to the pictures that they are drawn with, in pixels. It needs no display.
#pragma once

#include <optional>
#include <span>
#include <variant>

#include "ui/drawing.hpp"
#include "ui/image.hpp"

namespace parlour::ui {

/// An SVG file at one size.
struct Art {
  std::string name;
  PixelSize size;
  int margin = 0;

  auto operator<=>(const Art&) const = default;
};

struct Words {
  Passage passage;
  float scale = 1;

  [[nodiscard]] int margin() const;
  auto operator<=>(const Words&) const = default;
};

/// A surface, or one of the four strips of a surface that frames another.
struct Cut {
  Material material = Material::Room;
  Theme theme = Theme::Warm;
  int strip = 0;  ///< Zero for the whole.
  PixelSize whole;
  PixelRect part;
  float scale = 1;
  float corner = 0;
  float lower_across = 0;
  float lower_down = 0;

  auto operator<=>(const Cut&) const = default;
};

/// All that decides an image's pixels.
using Picture = std::variant<Art, Words, Roundel, Cut>;

struct PlacedCut {
  Cut cut;
  Rect place;
};

[[nodiscard]] Rect rect_of(PixelSize size);
[[nodiscard]] PixelRect to_pixels(Rect rect);
/// In pixels. Whatever stands upright is moved to whole ones, so that it is sharp.
[[nodiscard]] Rect snapped(Rect rect, float scale);

[[nodiscard]] Art art_of(const Sprite& sprite, float scale);
[[nodiscard]] Roundel roundel_of(const Box& box, float scale);
[[nodiscard]] Roundel roundel_of(const Stroke& stroke, float scale);
/// `items` begins with the surface. If another lies right on it, as felt lies on wood, only the frame round that is
/// cut.
[[nodiscard]] std::vector<PlacedCut> cuts_of(std::span<const Item> items, float scale);

/// Every picture that the drawing needs; some more than once.
[[nodiscard]] std::vector<Picture> pictures_of(const Drawing& drawing, float scale);

/// Large rectangles of whole pixels in which nothing under the item shows.
[[nodiscard]] std::vector<Rect> covers_of(const Item& item, float scale);

/// By what factor, from 1 up, `stand_in` must be stretched or shrunk to pass for `wanted`. None if it shows something
/// else.
[[nodiscard]] std::optional<float> mismatch(const Picture& wanted, const Picture& stand_in);

}  // namespace parlour::ui
