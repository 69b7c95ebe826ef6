#include "ui/canvas.hpp"

#include "ui/typesetter.hpp"

namespace parlour::ui {
namespace {

constexpr float kShrinkingStep = 0.5F;
constexpr int kAnyLines = 1000;

Passage passage_of(std::string_view text, TextStyle style) {
  return {std::string(text), style.face, style.size, style.tracking};
}

Passage wrapped(std::string_view text, TextStyle style, float width, Align align) {
  return {std::string(text), style.face, style.size, style.tracking, std::max(width, 1.0F), kAnyLines, align};
}

float aligned(Rect area, float width, Align align) {
  if (align == Align::Left) return area.x;
  return align == Align::Right ? area.right() - width : area.centre().x - width / 2;
}

}  // namespace

void Canvas::add(Item item) {
  std::visit(
      [&](auto& shape) {
        if constexpr (requires { shape.rect; }) {
          shape.rect = shape.rect.moved(effect_.offset);
        } else if constexpr (requires { shape.centre; }) {
          shape.centre = shape.centre + effect_.offset;
        } else {
          shape.from = shape.from + effect_.offset;
          shape.to = shape.to + effect_.offset;
        }
        if constexpr (requires { shape.tint; }) {
          shape.tint = shape.tint.in(effect_.theme).faded(effect_.opacity);
        } else {
          shape.colour = shape.colour.in(effect_.theme).faded(effect_.opacity);
        }
      },
      item);
  drawing_.push_back(std::move(item));
}

void Canvas::polyline(std::span<const Vec> points, float width, Colour colour) {
  for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], width, colour);
}

void Canvas::shadow(Rect rect, float corner, float height, float strength) {
  add(Box{rect.moved({height * 0.2F, height * 0.6F}), corner + height, colour::kShadow.faded(strength), 0,
          height * 1.6F});
}

void Canvas::panel(Rect rect, float corner, Colour colour) {
  box(rect, corner, colour);
  outline(rect, corner, 1, colour::kHairline);
}

Rect Canvas::text(const Phrase& phrase, Rect area, TextStyle style, Align align) {
  const std::string text = say(phrase);
  Passage passage = passage_of(text, style);
  Extent extent = text.empty() ? Extent{} : typesetter().measure(passage);
  if (text.empty() || area.w < std::min(extent.size.x, style.size / 2)) return {area.x, area.y, 0, area.h};
  if (extent.size.x > area.w) {
    const float fitting = std::floor(style.size * area.w / extent.size.x / kShrinkingStep) * kShrinkingStep;
    passage.size = std::max(fitting, style.size * kMostShrinking);
    passage.width = area.w;
    extent = typesetter().measure(passage);
  }
  constexpr float kCapitalHeight = 0.72F;
  const float baseline = area.centre().y + passage.size * kCapitalHeight / 2;
  const Rect rect{aligned(area, extent.size.x, align), baseline - extent.baseline, extent.size.x, extent.size.y};
  add(Text{std::move(passage), rect, style.colour});
  return rect;
}

Rect Canvas::text_at(const Phrase& phrase, Vec centre, TextStyle style) {
  constexpr float kAnyWidth = 10'000;
  return text(phrase, Rect::around(centre, {kAnyWidth, style.size}), style, Align::Centre);
}

Rect Canvas::paragraph(const Phrase& phrase, Rect area, TextStyle style, Align align) {
  const std::string text = say(phrase);
  if (text.empty()) return {area.x, area.y, 0, 0};
  Passage passage = wrapped(text, style, area.w, align);
  const auto too_tall = [&] { return typesetter().measure(passage).size.y > area.h; };
  while (too_tall() && passage.size - kShrinkingStep >= kSmallestType) passage.size -= kShrinkingStep;
  if (too_tall()) passage.lines = std::max(1, static_cast<int>(area.h / passage.size));
  while (too_tall() && passage.lines > 1) --passage.lines;
  const Vec size = typesetter().measure(passage).size;
  const Rect rect{aligned(area, size.x, align), area.y, size.x, size.y};
  add(Text{std::move(passage), rect, style.colour});
  return rect;
}

Rect Canvas::fitted(const Phrase& phrase, Rect area, TextStyle style, Align align) {
  if (width_of(phrase, style) * kTightest <= area.w) return text(phrase, area, style, align);
  style.size = std::round(style.size * kMostShrinking);
  while (style.size > kSmallestType && height_of(phrase, area.w, style) > area.h) style.size -= 1;
  const float height = std::min(area.h, height_of(phrase, area.w, style));
  return paragraph(phrase, Rect::around(area.centre(), {area.w, height}), style, align);
}

float Ruler::width_of(const Phrase& phrase, TextStyle style) const {
  return typesetter().measure(passage_of(say(phrase), style)).size.x;
}

float Ruler::height_of(const Phrase& phrase, float width, TextStyle style) const {
  return typesetter().measure(wrapped(say(phrase), style, width, Align::Left)).size.y;
}

}  // namespace parlour::ui
