#include "scenes/contrast.hpp"

namespace parlour::test {
namespace {

using namespace ui;
using Shades = std::array<Colour, 2>;

Shades shades_of(const Surface& surface) {
  switch (surface.material) {
    case Material::Felt: return {colour::kFeltLight, colour::kFeltDark};
    case Material::Slate: return {colour::kSlateLight, colour::kSlateDark};
    case Material::Paper: return {colour::kPaperLight, colour::kPaperDark};
    case Material::Maple: return {colour::kWoodLight, colour::kWoodDark};
    case Material::Walnut: return {colour::kWalnutLight, colour::kWalnutDark};
    case Material::Room: break;
  }
  return {themed(ui::Role::RoomLight).in(surface.theme), themed(ui::Role::RoomDark).in(surface.theme)};
}

Colour laid_over(Colour top, Colour ground) {
  const auto blend = [&](int upper, int lower) {
    return static_cast<std::uint8_t>((upper * top.alpha + lower * (255 - top.alpha)) / 255);
  };
  return {blend(top.red, ground.red), blend(top.green, ground.green), blend(top.blue, ground.blue)};
}

double luminance(Colour colour) {
  const auto linear = [](int value) {
    return value <= 10 ? value / 255.0 / 12.92 : std::pow((value / 255.0 + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

}  // namespace

std::optional<double> least_contrast(const Text& text, std::span<const Item> under) {
  const Vec point = text.rect.centre();
  std::optional<Shades> ground;
  for (const Item& item : under) {
    const auto* const surface = std::get_if<Surface>(&item);
    const auto* const sprite = std::get_if<Sprite>(&item);
    const auto* const box = std::get_if<Box>(&item);
    if (surface && surface->rect.contains(point)) ground = shades_of(*surface);
    if (sprite && Rect::around(sprite->centre, sprite->size).contains(point)) ground.reset();
    if (!box || box->outline > 0 || box->blur > 0 || !box->rect.contains(point)) continue;
    if (box->colour.alpha == 255) ground = {box->colour, box->colour};
    if (ground) ground = {laid_over(box->colour, (*ground)[0]), laid_over(box->colour, (*ground)[1])};
  }
  if (!ground) return std::nullopt;
  double least = 21;
  for (const Colour shade : *ground) {
    const double ratio = (luminance(laid_over(text.colour, shade)) + 0.05) / (luminance(shade) + 0.05);
    least = std::min(least, std::max(ratio, 1 / ratio));
  }
  return least;
}

}  // namespace parlour::test
