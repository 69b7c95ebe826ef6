#include "ui/widgets.hpp"

#include <cmath>

namespace parlour::ui {
namespace {

enum class Wrapping : std::uint8_t { IfNeeded, Always };

class Words final : public Element {
 public:
  Words(Phrase words, TextStyle style, Align align, Wrapping wrapping)
      : words_(std::move(words)), style_(style), align_(align), wrapping_(wrapping) {}

  Need across(const Ruler& ruler) override {
    constexpr float kLettersKept = 8;
    const float width = ruler.width_of(words_, style_);
    return {std::min(width * kTightest, style_.size * kLettersKept) + 1, width + 1};
  }

  Need down(const Ruler& ruler, float width) override {
    if (wrapping_ == Wrapping::IfNeeded && ruler.width_of(words_, style_) * kTightest <= width)
      return {std::ceil(style_.size * 1.15F), std::ceil(style_.size * 1.4F)};
    const float size = wrapping_ == Wrapping::Always ? style_.size : std::round(style_.size * kMostShrinking);
    const auto height = [&](float type) { return std::ceil(ruler.height_of(words_, width, style_.sized(type))) + 1; };
    return {height(std::max(kSmallestType, std::round(size * kMostShrinking))), height(size)};
  }

  void place(Layout& layout, Rect rect) override {
    layout.paints.emplace_back([this, rect](Canvas& canvas, const Attention& /*attention*/) {
      wrapping_ == Wrapping::Always ? canvas.paragraph(words_, rect, style_, align_)
                                    : canvas.fitted(words_, rect, style_, align_);
    });
  }

 private:
  Phrase words_;
  TextStyle style_;
  Align align_;
  Wrapping wrapping_;
};

class Painting final : public Element {
 public:
  enum class Shape : std::uint8_t { Any, Square };
  Painting(Paint paint, Shape shape) : paint_(std::move(paint)), shape_(shape) {}

  Need down(const Ruler& /*ruler*/, float width) override {
    return shape_ == Shape::Square ? Need{width / 4, width} : Need{};
  }

  void place(Layout& layout, Rect rect) override {
    const float side = std::floor(std::min(rect.w, rect.h));
    if (shape_ == Shape::Square) rect = Rect::around(rect.centre(), {side, side});
    if (side < 1) return;
    layout.paints.emplace_back([this, rect](Canvas& canvas, const Attention& /*attention*/) { paint_(canvas, rect); });
  }

 private:
  Paint paint_;
  Shape shape_;
};

/// A child with controls: one over its box, painted behind it, or any number that have no box.
class Worked final : public Element {
 public:
  Worked(Widget child, std::optional<Control> control, ControlPaint behind, std::vector<Control> keys = {})
      : child_(std::move(child)), control_(std::move(control)), behind_(std::move(behind)), keys_(std::move(keys)) {}

  Need across(const Ruler& ruler) override { return child_.across(ruler); }
  Need down(const Ruler& ruler, float width) override { return child_.down(ruler, width); }

  void place(Layout& layout, Rect rect) override {
    if (control_) {
      control_->rect = rect;
      layout.controls.push_back(*control_);
    }
    if (behind_) {
      layout.paints.emplace_back([this, rect](Canvas& canvas, const Attention& attention) {
        behind_(canvas, rect, control_ ? attention.on(*control_) : ControlState{});
      });
    }
    child_.place(layout, rect);
    std::ranges::move(keys_, std::back_inserter(layout.controls));
  }

 private:
  Widget child_;
  std::optional<Control> control_;
  ControlPaint behind_;
  std::vector<Control> keys_;
};

class Button final : public Element {
 public:
  explicit Button(Control control) : control_(std::move(control)) {
    if (control_.id.empty()) control_.id = control_.label.english();
  }

  Need across(const Ruler& ruler) override {
    const float words = ruler.width_of(control_.label, type::kLabel);
    const float key = control_.shortcut ? ruler.width_of(control_.shortcut->label(), type::kKey) : 0;
    return {std::max(words * kMostShrinking, key * kTightest) + 14, words + key + (key > 0 ? 2.5F : 2) * kPadding};
  }
  Need down(const Ruler& /*ruler*/, float /*width*/) override { return {kLowestButton, kButtonHeight}; }

  void place(Layout& layout, Rect rect) override {
    control_.rect = rect;
    layout.controls.push_back(control_);
    layout.paints.emplace_back(
        [this](Canvas& canvas, const Attention& attention) { draw_button(canvas, control_, attention.on(control_)); });
  }

 private:
  Control control_;
};

Widget words_widget(Phrase words, TextStyle style, Align align, Wrapping wrapping) {
  return words.empty() ? Widget() : Widget(std::make_unique<Words>(std::move(words), style, align, wrapping));
}

}  // namespace

Widget label(Phrase words, TextStyle style, Align align) {
  return words_widget(std::move(words), style, align, Wrapping::IfNeeded);
}

Widget prose(Phrase words, TextStyle style, Align align) {
  return words_widget(std::move(words), style, align, Wrapping::Always);
}

Widget picture(Paint paint) { return Widget(std::make_unique<Painting>(std::move(paint), Painting::Shape::Any)); }

Widget square(Paint paint) { return Widget(std::make_unique<Painting>(std::move(paint), Painting::Shape::Square)); }

Widget icon(std::string_view art, float side, Colour tint) {
  const auto paint = [name = std::string(art), tint](Canvas& canvas, Rect rect) {
    canvas.add(Sprite{.art = name, .centre = rect.centre(), .size = rect.size(), .tint = tint});
  };
  return art.empty() ? Widget() : square(paint).wide({side * 0.7F, side});
}

Widget backed(Paint behind, Widget child) {
  ControlPaint paint = [behind = std::move(behind)](Canvas& canvas, Rect rect, ControlState) { behind(canvas, rect); };
  return Widget(std::make_unique<Worked>(std::move(child), std::nullopt, std::move(paint)));
}

Widget panel(Widget child, PanelStyle style) {
  const auto paint = [style](Canvas& canvas, Rect rect) {
    if (style.height > 0) canvas.shadow(rect, style.corner, style.height, style.height > 10 ? 0.55F : 0.35F);
    canvas.panel(rect, style.corner, style.colour);
    if (style.lit) canvas.outline(rect, style.corner, 2, colour::kAccent);
  };
  return backed(paint, padded(style.inset, std::move(child)));
}

Widget button(Control control) { return Widget(std::make_unique<Button>(std::move(control))); }

Widget buttons(std::vector<Control> controls, float gap) {
  Widgets all;
  for (Control& control : controls) all.push_back(button(std::move(control)));
  return flow(gap, std::move(all));
}

Widget worked(Control control, Widget child, ControlPaint behind) {
  control.look = Look::Custom;
  return Widget(std::make_unique<Worked>(std::move(child), std::move(control), std::move(behind)));
}

Widget with_keys(Widget child, std::vector<Control> keys) {
  return Widget(std::make_unique<Worked>(std::move(child), std::nullopt, nullptr, std::move(keys)));
}

}  // namespace parlour::ui
