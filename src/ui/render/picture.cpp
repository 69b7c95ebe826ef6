#include "ui/render/picture.hpp"

#include "rules/board.hpp"
#include "ui/damage.hpp"

namespace parlour::ui {
namespace {

int whole_pixels(float length) { return std::max(1, static_cast<int>(std::lround(length))); }

/// Sizes of roundels are kept to quarters of a pixel, so that near twins share one image.
float to_quarter(float pixels) { return std::round(pixels * 4) / 4; }

/// How far a rectangle must keep from the edges to be clear of a corner of this radius and of its soft edge.
float clear_of(float radius) { return std::ceil(radius * 0.35F) + 1; }

Vec lower_radii(const Surface& surface) {
  return surface.lower_corners == Vec{} ? Vec{surface.corner, surface.corner} : surface.lower_corners;
}

/// The largest rectangle, near enough, that lies inside a surface whose own is `rect`.
Rect core_of(const Surface& surface, Rect rect, float scale) {
  const Vec lower = lower_radii(surface) * scale;
  const float top = clear_of(surface.corner * scale);
  Rect core = rect.inset(std::max(top, clear_of(lower.x)), 0);
  core.cut_top(top);
  core.cut_bottom(clear_of(lower.y));
  return core;
}

/// Counted from the frame's corner, so that it stays the same while both slide.
std::optional<Rect> hole_in(const Surface& frame, std::span<const Item> later, float scale) {
  const auto* const inner = later.empty() ? nullptr : std::get_if<Surface>(&later.front());
  if (inner == nullptr || inner->tint != frame.tint) return std::nullopt;
  const Rect hole = core_of(*inner, snapped(inner->rect.moved(frame.rect.corner() * -1), scale), scale).inset(1);
  const Rect whole = snapped(frame.rect, scale);
  if (hole.empty() || common(hole, {0, 0, whole.w, whole.h}) != hole) return std::nullopt;
  return hole;
}

float stretch_between(float one, float other) { return std::max(one / other, other / one); }

float stretch_between(PixelSize one, PixelSize other) {
  return std::max(stretch_between(rect_of(one).w, rect_of(other).w), stretch_between(rect_of(one).h, rect_of(other).h));
}

}  // namespace

int Words::margin() const { return whole_pixels(passage.size * scale / 5) + 1; }

Rect rect_of(PixelSize size) { return {0, 0, static_cast<float>(size.width), static_cast<float>(size.height)}; }

PixelRect to_pixels(Rect rect) {
  return {static_cast<int>(rect.x), static_cast<int>(rect.y), static_cast<int>(rect.w), static_cast<int>(rect.h)};
}

Rect snapped(Rect rect, float scale) {
  const auto width = static_cast<float>(whole_pixels(rect.w * scale));
  const auto height = static_cast<float>(whole_pixels(rect.h * scale));
  const Vec centre = rect.centre() * scale;
  constexpr float kTieBreak = 0.01F;  // Two things on one exact half pixel must round the same way.
  return {std::round(centre.x - width / 2 + kTieBreak), std::round(centre.y - height / 2 + kTieBreak), width, height};
}

Art art_of(const Sprite& sprite, float scale) {
  // A turned sprite falls between pixels; a small one stays sharp only if it has more of its own.
  // A shadow has no sharpness to lose.
  constexpr int kSharpEnough = 260;
  const PixelSize size{whole_pixels(sprite.size.x * scale), whole_pixels(sprite.size.y * scale)};
  const int detail = sprite.degrees != 0 && size.width < kSharpEnough && !sprite.art.ends_with("shadow") ? 2 : 1;
  return {sprite.art, {size.width * detail, size.height * detail}, 2 * detail};
}

Roundel roundel_of(const Box& box, float scale) {
  const Rect rect = snapped(box.rect, scale);
  return {to_quarter(std::min({box.corner * scale, rect.w / 2, rect.h / 2})),
          box.outline > 0 ? static_cast<float>(whole_pixels(box.outline * scale)) : 0, std::round(box.blur * scale)};
}

Roundel roundel_of(const Stroke& stroke, float scale) { return {std::max(0.5F, to_quarter(stroke.width * scale / 2))}; }

std::vector<PlacedCut> cuts_of(std::span<const Item> items, float scale) {
  const auto& surface = std::get<Surface>(items.front());
  if (surface.rect.empty()) return {};
  const Rect place = snapped(surface.rect, scale);
  // The room is a slow gradient behind everything else, so a ninth of the pixels will do.
  const bool room = surface.material == Material::Room;
  const float fineness = room ? 1.0F / 3 : 1;
  const PixelSize whole{whole_pixels(place.w * fineness), whole_pixels(place.h * fineness)};
  const Vec lower = lower_radii(surface) * scale;
  Cut cut{surface.material,       surface.theme, 0,      whole, to_pixels(rect_of(whole)), scale,
          surface.corner * scale, lower.x,       lower.y};

  const auto hole = room ? std::nullopt : hole_in(surface, items.subspan(1), scale);
  if (!hole) return {{cut, place}};
  std::vector<PlacedCut> strips;
  for (const Rect strip : strips_around(rect_of(whole), *hole)) {
    ++cut.strip;
    cut.part = to_pixels(strip);
    if (!strip.empty()) strips.push_back({cut, strip.moved(place.corner())});
  }
  return strips;
}

std::vector<Picture> pictures_of(const Drawing& drawing, float scale) {
  std::vector<Picture> all;
  for (std::span<const Item> rest = drawing; !rest.empty(); rest = rest.subspan(1)) {
    std::visit(Overloaded{[&](const Box& box) { all.emplace_back(roundel_of(box, scale)); },
                          [&](const Stroke& stroke) { all.emplace_back(roundel_of(stroke, scale)); },
                          [&](const Sprite& sprite) { all.emplace_back(art_of(sprite, scale)); },
                          [&](const Text& text) {
                            all.emplace_back(Words{text.passage, scale});
                          },
                          [&](const Surface&) {
                            for (const PlacedCut& each : cuts_of(rest, scale)) all.emplace_back(each.cut);
                          },
                          [](const Glow&) {}},
               rest.front());
  }
  return all;
}

std::vector<Rect> covers_of(const Item& item, float scale) {
  constexpr float kWorthCuttingOut = 40 * 100;
  constexpr std::uint8_t kOpaque = 255;
  std::vector<Rect> covers;
  if (const auto* const box = std::get_if<Box>(&item)) {
    if (box->colour.alpha != kOpaque || box->outline > 0 || box->blur > 0) return {};
    covers.push_back(snapped(box->rect, scale).inset(clear_of(roundel_of(*box, scale).radius)));
  } else if (const auto* const surface = std::get_if<Surface>(&item); surface && surface->tint.alpha == kOpaque) {
    const Rect rect = snapped(surface->rect, scale);
    covers.push_back(core_of(*surface, rect, scale));
    if (surface->lower_corners != Vec{}) {
      Rect above_curves = rect.inset(clear_of(surface->corner * scale));
      above_curves.cut_bottom(std::ceil(surface->lower_corners.y * scale));
      covers.push_back(above_curves);
    }
  }
  std::erase_if(covers, [&](Rect rect) { return rect.empty() || rect.w * rect.h < kWorthCuttingOut * scale * scale; });
  return covers;
}

std::optional<float> mismatch(const Picture& wanted, const Picture& stand_in) {
  if (wanted.index() != stand_in.index()) return std::nullopt;
  if (const auto* const art = std::get_if<Art>(&wanted)) {
    const auto& other = std::get<Art>(stand_in);
    if (art->name == other.name) return stretch_between(art->size, other.size);
  } else if (const auto* const words = std::get_if<Words>(&wanted)) {
    const auto& other = std::get<Words>(stand_in);
    if (words->passage == other.passage) return stretch_between(words->scale, other.scale);
  } else if (const auto* const cut = std::get_if<Cut>(&wanted)) {
    const auto& other = std::get<Cut>(stand_in);
    if (cut->material == other.material && cut->theme == other.theme && cut->strip == other.strip)
      return stretch_between(cut->whole, other.whole);
  }
  return std::nullopt;
}

}  // namespace parlour::ui
