#include "ui/render/painter.hpp"

#include "ui/damage.hpp"

namespace parlour::ui {
namespace {

Placement along(Vec from, Vec to) {
  return Placement::turned(from, std::atan2(to.y - from.y, to.x - from.x) * 180 / kPi);
}

}  // namespace

void Painter::paint(const Drawing& drawing, const std::vector<Rect>& parts, sf::RenderTarget& target) {
  struct Plan {
    Rect pixels;
    std::size_t later_covers;
  };
  std::vector<Plan> plans;
  std::vector<Rect> covers;
  for (const Item& item : drawing) {
    for (const Rect cover : covers_of(item, scale_)) covers.push_back(cover);
    const Rect rect = bounds(item);
    plans.push_back({{rect.x * scale_, rect.y * scale_, rect.w * scale_, rect.h * scale_}, covers.size()});
  }
  for (const Rect part : parts) {
    batch_.clip_to(to_pixels(part));
    for (std::size_t i = 0; i < drawing.size(); ++i) {
      const Rect touched = common(plans[i].pixels, part);
      rest_ = std::span(drawing).subspan(i);
      covers_ = std::span(covers).subspan(plans[i].later_covers);
      if (touched.empty() || uncovered(touched, covers_).empty()) continue;
      std::visit([this](const auto& item) { paint(item); }, drawing[i]);
    }
  }
  batch_.draw_on(target);
}

const Atlas::Entry& Painter::fetch(const Picture& picture) {
  if (const Atlas::Entry* const held = stock_.atlas.find(picture)) return *held;
  if (const auto* const stand_in = finish_ == Finish::Draft ? stock_.atlas.find_stand_in(picture) : nullptr) {
    used_stand_ins_ = true;
    return *stand_in;
  }
  return stock_.atlas.insert(picture, stock_.studio.take(picture));
}

void Painter::visible_quad(Rect to, Rect from, Colour colour) {
  if (to.empty()) return;
  for (const Rect piece : uncovered(to, covers_)) {
    const Vec corner = from.at((piece.x - to.x) / to.w, (piece.y - to.y) / to.h);
    batch_.quad(piece, {corner.x, corner.y, piece.w / to.w * from.w, piece.h / to.h * from.h}, colour);
  }
}

/// Nine quads: the corners as they are, and the middle band pulled out to the rectangle's size.
void Painter::stretch(const Roundel& roundel, Rect rect, Colour colour, const std::optional<Placement>& placement) {
  const Atlas::Region region = fetch(roundel).second;
  const Rect outer = rect.inset(0.5F - static_cast<float>(roundel.margin()));
  const Rect source = region.pixels.inset(0.5F);
  const float reach = std::min({static_cast<float>(roundel.reach()), outer.w / 2, outer.h / 2});
  const auto edges = [&](float from, float to) { return std::array{from, from + reach, to - reach, to}; };
  const auto xs = edges(outer.x, outer.right());
  const auto ys = edges(outer.y, outer.bottom());
  const auto us = edges(source.x, source.right());
  const auto vs = edges(source.y, source.bottom());
  batch_.use(region.texture);
  for (std::size_t row = 0; row < 3; ++row) {
    for (std::size_t column = 0; column < 3; ++column) {
      if (row == 1 && column == 1 && roundel.outline > 0) continue;
      const Rect to{xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]};
      const Rect from{us[column], vs[row], us[column + 1] - us[column], vs[row + 1] - vs[row]};
      placement ? batch_.quad(to, from, colour, *placement) : visible_quad(to, from, colour);
    }
  }
}

void Painter::paint(const Box& box) {
  if (box.rect.empty() || box.colour.alpha == 0) return;
  stretch(roundel_of(box, scale_), snapped(box.rect, scale_), box.colour, std::nullopt);
}

void Painter::paint(const Stroke& stroke) {
  const Roundel roundel = roundel_of(stroke, scale_);
  const Rect own = Rect{0, 0, length(stroke.to - stroke.from) * scale_, 0}.inset(-roundel.radius);
  stretch(roundel, own, stroke.colour, along(stroke.from * scale_, stroke.to * scale_));
}

void Painter::paint(const Sprite& sprite) {
  if (sprite.size.x <= 0 || sprite.size.y <= 0) return;
  const Atlas::Entry& entry = fetch(art_of(sprite, scale_));
  const Atlas::Region region = entry.second;
  if (sf::Shader* const shader = sprite.tilt != 0 ? stock_.shaders.find(Effect::Tilt) : nullptr) {
    batch_.use(region.texture, shader, [region, tilt = sprite.tilt](sf::Shader& program) {
      const sf::Vector2f page(region.texture->getSize());
      const Rect own = region.pixels;
      program.setUniform("atlas", sf::Shader::CurrentTexture);
      program.setUniform("region", sf::Glsl::Vec4(own.x / page.x, own.y / page.y, own.w / page.x, own.h / page.y));
      program.setUniform("tilt", tilt);
    });
  } else {
    batch_.use(region.texture);
  }
  // Half of the clear margin is drawn too, which is one pixel: it smooths the edge of a turned sprite.
  const Rect rect = snapped(Rect::around(sprite.centre, sprite.size), scale_);
  batch_.quad(Rect::around({}, rect.size()).inset(-1),
              region.pixels.inset(static_cast<float>(std::get<Art>(entry.first).margin) / 2), sprite.tint,
              Placement::turned(rect.centre(), sprite.degrees, sprite.stretch));
}

void Painter::paint(const Text& text) {
  const auto& [picture, region] = fetch(Words{text.passage, scale_});
  const auto& words = std::get<Words>(picture);
  const float zoom = scale_ / words.scale;
  const float baseline = stock_.typesetter.measure(text.passage).baseline;
  const auto margin = static_cast<float>(words.margin());
  const Vec anchor{std::round(text.rect.x * scale_), std::round((text.rect.y + baseline) * scale_)};
  const Vec corner = anchor - Vec{margin, margin + std::round(baseline * words.scale)} * zoom;
  batch_.use(region.texture);
  batch_.quad({corner.x, corner.y, region.pixels.w * zoom, region.pixels.h * zoom}, region.pixels, text.colour);
}

void Painter::paint(const Surface& surface) {
  for (const PlacedCut& each : cuts_of(rest_, scale_)) {
    const Atlas::Region region = fetch(each.cut).second;
    const Rect from = region.pixels;
    batch_.use(region.texture);
    // It has no clear edge, so a stretched one must not reach past its outermost pixels.
    visible_quad(each.place, from.size() == each.place.size() ? from : from.inset(0.5F), surface.tint);
  }
}

void Painter::paint(const Glow& glow) {
  sf::Shader* const shader = stock_.shaders.find(Effect::Glow);
  if (!shader) return paint(Stroke{glow.from, glow.to, glow.reach, glow.colour.faded(0.5F)});
  const float span = length(glow.to - glow.from) * scale_;
  const float reach = glow.reach * scale_;
  const Rect own = Rect{0, 0, span, 0}.inset(-reach);
  batch_.use(nullptr, shader, [span, reach](sf::Shader& program) {
    program.setUniform("span", span);
    program.setUniform("reach", reach);
  });
  batch_.quad(own, own, glow.colour, along(glow.from * scale_, glow.to * scale_));
}

}  // namespace parlour::ui
