#include "ui/render/painter.hpp"

namespace parlour::ui {
namespace {

int whole_pixels(float length) { return std::max(1, static_cast<int>(std::lround(length))); }

/// Sizes of roundels are kept to quarters of a pixel, so that near twins share one image.
float to_quarter(float pixels) { return std::round(pixels * 4) / 4; }

Placement along(Vec from, Vec to) {
  return Placement::turned(from, std::atan2(to.y - from.y, to.x - from.x) * 180 / kPi);
}

/// A turned sprite falls between pixels; a small one stays sharp only if it has more of its own.
int detail_of(const Sprite& sprite, float scale) {
  constexpr int kSharpEnough = 260;
  return sprite.degrees != 0 && whole_pixels(sprite.size.x * scale) < kSharpEnough ? 2 : 1;
}

int margin_of(const Text& text, float scale) { return whole_pixels(text.passage.size * scale / 5) + 1; }

Atlas::Art key_of(const Sprite& sprite, float scale) {
  const int detail = detail_of(sprite, scale);
  return {sprite.art, whole_pixels(sprite.size.x * scale) * detail, whole_pixels(sprite.size.y * scale) * detail};
}

const Passage& key_of(const Text& text, float /*scale*/) { return text.passage; }

Image image_of(Painter::Stock& stock, const Sprite& sprite, float scale) {
  const Atlas::Art art = key_of(sprite, scale);
  return svg_image(stock.assets / (art.name + ".svg"), {art.width, art.height}, 2 * detail_of(sprite, scale));
}

Image image_of(Painter::Stock& stock, const Text& text, float scale) {
  return stock.typesetter.image(text.passage, scale, margin_of(text, scale));
}

template <class Rasterised>
Atlas::Region region_of(Painter::Stock& stock, const Rasterised& item, float scale) {
  const Atlas::Key key = key_of(item, scale);
  return stock.atlas.find(key, [&] {
    auto prepared = stock.prepared.extract(key);
    return prepared && scale == stock.prepared_scale ? std::move(prepared.mapped()) : image_of(stock, item, scale);
  });
}

}  // namespace

void Painter::Stock::prepare(const Drawing& drawing, float scale) {
  prepared_scale = scale;
  const auto add = [&](const auto* item) {
    if (item && !prepared.contains(key_of(*item, scale)))
      prepared[key_of(*item, scale)] = image_of(*this, *item, scale);
  };
  for (const Item& item : drawing) {
    add(std::get_if<Sprite>(&item));
    add(std::get_if<Text>(&item));
  }
}

Rect Painter::snapped(Rect rect) const {
  const auto width = static_cast<float>(whole_pixels(rect.w * scale_));
  const auto height = static_cast<float>(whole_pixels(rect.h * scale_));
  const Vec centre = rect.centre() * scale_;
  constexpr float kTieBreak = 0.01F;  // Two things on one exact half pixel must round the same way.
  return {std::round(centre.x - width / 2 + kTieBreak), std::round(centre.y - height / 2 + kTieBreak), width, height};
}

/// Nine quads: the corners as they are, and the middle band pulled out to the rectangle's size.
void Painter::stretch(const Roundel& roundel, Rect rect, Colour colour, const Placement& placement) {
  const Atlas::Region region = stock_.atlas.find(roundel, [&] { return roundel.image(); });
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
      batch_.quad({xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]},
                  {us[column], vs[row], us[column + 1] - us[column], vs[row + 1] - vs[row]}, colour, placement);
    }
  }
}

void Painter::operator()(const Box& box) {
  if (box.rect.empty() || box.colour.alpha == 0) return;
  const Rect rect = snapped(box.rect);
  const float radius = to_quarter(std::min({box.corner * scale_, rect.w / 2, rect.h / 2}));
  const float outline = box.outline > 0 ? static_cast<float>(whole_pixels(box.outline * scale_)) : 0;
  stretch({radius, outline, std::round(box.blur * scale_)}, rect, box.colour, {});
}

void Painter::operator()(const Stroke& stroke) {
  const float radius = std::max(0.5F, to_quarter(stroke.width * scale_ / 2));
  const Rect own = Rect{0, 0, length(stroke.to - stroke.from) * scale_, 0}.inset(-radius);
  stretch({radius}, own, stroke.colour, along(stroke.from * scale_, stroke.to * scale_));
}

void Painter::operator()(const Sprite& sprite) {
  if (sprite.size.x <= 0 || sprite.size.y <= 0) return;
  const Rect rect = snapped(Rect::around(sprite.centre, sprite.size));
  const int detail = detail_of(sprite, scale_);
  const Atlas::Region region = region_of(stock_, sprite, scale_);
  sf::Shader* const shader = sprite.tilt != 0 ? stock_.shaders.find(Effect::Tilt) : nullptr;
  batch_.use(region.texture, shader);
  if (shader) {
    const sf::Vector2f page(region.texture->getSize());
    const Rect own = region.pixels;
    shader->setUniform("atlas", sf::Shader::CurrentTexture);
    shader->setUniform("region", sf::Glsl::Vec4(own.x / page.x, own.y / page.y, own.w / page.x, own.h / page.y));
    shader->setUniform("tilt", sprite.tilt);
  }
  batch_.quad(Rect::around({}, rect.size()).inset(-1), region.pixels.inset(static_cast<float>(detail)), sprite.tint,
              Placement::turned(rect.centre(), sprite.degrees, sprite.stretch));
  if (shader) batch_.flush();
}

void Painter::operator()(const Text& text) {
  const int margin = margin_of(text, scale_);
  const Atlas::Region region = region_of(stock_, text, scale_);
  const float baseline = stock_.typesetter.measure(text.passage).baseline;
  const float top = std::round((text.rect.y + baseline) * scale_) - std::round(baseline * scale_);
  const Vec corner = Vec{std::round(text.rect.x * scale_), top} - Vec{1, 1} * static_cast<float>(margin);
  batch_.use(region.texture);
  batch_.quad({corner.x, corner.y, region.pixels.w, region.pixels.h}, region.pixels, text.colour);
}

void Painter::operator()(const Surface& surface) {
  if (surface.rect.empty()) return;
  const Rect rect = snapped(surface.rect);
  // The room is a slow gradient behind everything else, so a ninth of the pixels will do.
  const float fineness = surface.material == Material::Room ? 1.0F / 3 : 1;
  const PixelSize size{whole_pixels(rect.w * fineness), whole_pixels(rect.h * fineness)};
  batch_.flush();
  const sf::Texture* const texture = stock_.shaders.baked(surface, size, scale_);
  if (!texture) {
    const auto opacity = static_cast<float>(surface.tint.alpha) / 255;
    return (*this)(Box{surface.rect, surface.corner, plain_colour(surface).faded(opacity)});
  }
  batch_.use(texture, nullptr, surface.material == Material::Room ? sf::BlendNone : premultiplied());
  batch_.quad(rect, rect_of(size), surface.tint);
}

void Painter::operator()(const Glow& glow) {
  sf::Shader* const shader = stock_.shaders.find(Effect::Glow);
  if (!shader) return (*this)(Stroke{glow.from, glow.to, glow.reach, glow.colour.faded(0.5F)});
  const float span = length(glow.to - glow.from) * scale_;
  const Rect own = Rect{0, 0, span, 0}.inset(-glow.reach * scale_);
  batch_.use(nullptr, shader);
  shader->setUniform("span", span);
  shader->setUniform("reach", glow.reach * scale_);
  batch_.quad(own, own, glow.colour, along(glow.from * scale_, glow.to * scale_));
  batch_.flush();
}

}  // namespace parlour::ui
