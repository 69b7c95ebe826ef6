// What a scene draws on. It only lists what is to be drawn, in layout units.
#pragma once

#include <span>
#include <utility>

#include "base/phrase.hpp"
#include "ui/drawing.hpp"

namespace parlour::ui {

class Typesetter;

/// A line shrinks to this share of its size, and no further, to fit its place.
inline constexpr float kMostShrinking = 0.8F;
/// So it is sure to fit a place of this share of its width.
inline constexpr float kTightest = 0.85F;
inline constexpr float kSmallestType = 10;

/// Measures words in the language of the moment.
class Ruler {
 public:
  Ruler(Typesetter& typesetter, const Catalogue& catalogue) : typesetter_(typesetter), catalogue_(catalogue) {}

  [[nodiscard]] float width_of(const Phrase& phrase, TextStyle style) const;
  [[nodiscard]] float height_of(const Phrase& phrase, float width, TextStyle style) const;

 protected:
  [[nodiscard]] Typesetter& typesetter() const { return typesetter_; }
  [[nodiscard]] std::string say(const Phrase& phrase) const { return phrase.in(catalogue_); }

 private:
  Typesetter& typesetter_;
  const Catalogue& catalogue_;
};

class Canvas : public Ruler {
 public:
  Canvas(Typesetter& typesetter, const Catalogue& catalogue, Theme theme, bool shows_keys = true)
      : Ruler(typesetter, catalogue), effect_{.theme = theme}, shows_keys_(shows_keys) {}

  /// Keys, the focus ring and the cursor are drawn only while the keyboard is in use.
  [[nodiscard]] bool shows_keys() const { return shows_keys_; }

  void add(Item item);

  void box(Rect rect, float corner, Colour colour) { add(Box{rect, corner, colour}); }
  void outline(Rect rect, float corner, float width, Colour colour) { add(Box{rect, corner, colour, width}); }
  void circle(Vec centre, float radius, Colour colour) { ring(centre, radius, 0, colour); }
  void ring(Vec centre, float radius, float width, Colour colour) {
    add(Box{Rect::around(centre, {2 * radius, 2 * radius}), radius, colour, width});
  }
  void line(Vec from, Vec to, float width, Colour colour) { add(Stroke{from, to, width, colour}); }
  /// The joints overlap, so the colour should be opaque.
  void polyline(std::span<const Vec> points, float width, Colour colour);
  /// The shadow of something that stands `height` above the table, under light from the top left.
  void shadow(Rect rect, float corner, float height, float strength = 0.5F);
  /// A panel with a faint edge.
  void panel(Rect rect, float corner = kPanelCorner, Colour colour = colour::kPanel);

  /// One line, centred in the height of `area`. What is too wide shrinks a little, and then ends in an ellipsis.
  /// Returns the rectangle that it took.
  Rect text(const Phrase& phrase, Rect area, TextStyle style, Align align = Align::Left);
  /// One line, centred on a point.
  Rect text_at(const Phrase& phrase, Vec centre, TextStyle style);
  /// Wrapped from the top of `area`, and shrunk as far as kSmallestType to fit it.
  Rect paragraph(const Phrase& phrase, Rect area, TextStyle style, Align align = Align::Left);

  /// For text of any length, such as a name: one line if it fits, and else smaller lines, centred in the height.
  Rect fitted(const Phrase& phrase, Rect area, TextStyle style, Align align = Align::Left);

  /// Whatever `draw` adds is faded by `opacity` and moved by `offset`.
  template <class Draw>
  void group(float opacity, Vec offset, const Draw& draw) {
    const Effect outer = effect_;
    effect_ = {outer.opacity * opacity, outer.offset + offset, outer.theme};
    draw();
    effect_ = outer;
  }

  /// Whatever `draw` adds lies on felt, wood or paper, and so keeps its colours in every theme.
  template <class Draw>
  void unthemed(const Draw& draw) {
    const Theme outer = std::exchange(effect_.theme, Theme::Warm);
    draw();
    effect_.theme = outer;
  }

  [[nodiscard]] Drawing take() { return std::move(drawing_); }

 private:
  struct Effect {
    float opacity = 1;
    Vec offset{};
    Theme theme = Theme::Warm;
  };

  Drawing drawing_;
  Effect effect_;
  bool shows_keys_;
};

}  // namespace parlour::ui
