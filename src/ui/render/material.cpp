#include "ui/render/material.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/random.hpp"

namespace parlour::ui {
namespace {

struct Recipe {
  bool wooden;
  Colour light;
  Colour dark;
  float grain;
  float rim;  ///< How strongly the edge is shaded: raised if positive, sunk if negative.
};

Recipe recipe_for(Material material, Theme theme) {
  switch (material) {
    case Material::Felt: return {false, colour::kFeltLight, colour::kFeltDark, 0.11F, -1};
    case Material::Slate: return {false, colour::kSlateLight, colour::kSlateDark, 0.06F, -1};
    case Material::Paper: return {false, colour::kPaperLight, colour::kPaperDark, 0.015F, 0};
    case Material::Maple: return {true, colour::kWoodLight, colour::kWoodDark, 0.085F, 0.6F};
    case Material::Walnut: return {true, colour::kWalnutLight, colour::kWalnutDark, 0.24F, 1.6F};
    case Material::Room: break;
  }
  // Grain is a share of the brightness, so a light room needs less of it.
  return {false, themed(Role::RoomLight).in(theme), themed(Role::RoomDark).in(theme),
          theme == Theme::Light ? 0.007F : 0.025F, 0};
}

float blend(float from, float to, float share) { return from + (to - from) * share; }

float smooth_step(float from, float to, float at) {
  const float share = std::clamp((at - from) / (to - from), 0.0F, 1.0F);
  return share * share * (3 - 2 * share);
}

/// From 0 to 1, at places that are not negative.
class Noise {
 public:
  Noise() {
    Random random(Seed{1});
    for (std::uint8_t& value : values_) value = static_cast<std::uint8_t>(random.below(256));
  }

  [[nodiscard]] float speckle(int x, int y) const {
    return static_cast<float>(values_[(y % kSide) * kSide + x % kSide]) * (1.0F / 255);
  }

  [[nodiscard]] float clouds(float x, float y) const {
    const auto left = static_cast<int>(x);
    const auto top = static_cast<int>(y);
    const auto eased = [](float share) { return share * share * (3 - 2 * share); };
    const float across = eased(x - static_cast<float>(left));
    return blend(blend(speckle(left, top), speckle(left + 1, top), across),
                 blend(speckle(left, top + 1), speckle(left + 1, top + 1), across), eased(y - static_cast<float>(top)));
  }

 private:
  static constexpr unsigned kSide = 256;
  std::array<std::uint8_t, std::size_t{kSide} * kSide> values_{};
};

/// How far a pixel's colour lies from the light one to the dark one, and the gain of its red, green and blue.
struct Fleck {
  float darkness;
  std::array<float, 3> gain;
};

/// A pool of light over fine fibres, which also hide any banding. `share` is of the whole, and `units` of the layout.
Fleck cloth_at(const Noise& noise, Vec pixel, Vec share, Vec units, float grain) {
  const Vec away{(share.x - 0.46F) * 1.2F, (share.y - 0.36F) * 1.15F};
  const float fibres = noise.speckle(static_cast<int>(pixel.x), static_cast<int>(pixel.y)) * 0.55F +
                       noise.clouds(units.x * 0.55F, units.y * 0.7F) * 0.45F;
  const float gain = 1 + grain * (fibres - 0.5F) * 1.6F;
  return {smooth_step(-0.15F, 1, std::sqrt(away.x * away.x + away.y * away.y)), {gain, gain, gain}};
}

/// Growth rings that wander a little, fine pores, and light from the top left.
Fleck wood_at(const Noise& noise, Vec share, Vec units, float grain) {
  const float across = units.x + 22 * noise.clouds(units.x * 0.006F, units.y * 0.0035F);
  const float bands = noise.clouds(across * 0.035F, units.y * 0.002F + 7);
  const float years = across * 0.085F + bands * 2.2F;
  const float season = years - static_cast<float>(static_cast<int>(years));
  const float rings = season * season * (1 - smooth_step(0.7F, 1, season * season));
  const float pores = noise.clouds(across * 0.75F, units.y * 0.022F);
  const float figure = grain * (0.9F * rings + 0.7F * pores + 0.6F * bands - 0.85F);
  return {share.x * 0.45F + share.y * 0.55F, {1 - 0.75F * figure, 1 - figure, 1 - 1.4F * figure}};
}

struct NearestEdge {
  Vec outward;
  float depth;  ///< How far inside it the pixel is.
};

NearestEdge nearest_edge(const Cut& cut, Vec half, Vec pixel) {
  const Vec offset = pixel - half;
  const Vec sign{std::copysign(1.0F, offset.x), std::copysign(1.0F, offset.y)};
  const Vec gap{half.x - std::abs(offset.x), half.y - std::abs(offset.y)};
  const Vec radii = offset.y > 0 ? Vec{cut.lower_across, cut.lower_down} : Vec{cut.corner, cut.corner};
  if (gap.x >= radii.x || gap.y >= radii.y)
    return gap.x < gap.y ? NearestEdge{{sign.x, 0}, gap.x} : NearestEdge{{0, sign.y}, gap.y};
  const Vec in_corner{1 - gap.x / radii.x, 1 - gap.y / radii.y};
  const float reach = length(in_corner);
  const Vec slope{in_corner.x / reach / radii.x, in_corner.y / reach / radii.y};
  const float steepness = length(slope);
  return {Vec{slope.x * sign.x, slope.y * sign.y} * (1 / steepness), (1 - reach) / steepness};
}

/// The gain by which light from the top left shows the edge.
float rim_light(NearestEdge edge, float rim, float scale) {
  constexpr float kDeepest = 14;
  if (edge.depth >= kDeepest * scale) return 1;
  const float facing = -0.6F * edge.outward.x - 0.8F * edge.outward.y;
  if (rim > 0) return 1 + rim * (1 - smooth_step(0, 3.5F * scale, edge.depth)) * (0.3F * facing - 0.04F);
  const float shade = 1 - smooth_step(0, (9 + 5 * facing) * scale, edge.depth);
  return 1 + rim * shade * shade * (0.3F + 0.15F * facing);
}

std::array<float, 3> channels_of(Colour colour) {
  return {static_cast<float>(colour.red), static_cast<float>(colour.green), static_cast<float>(colour.blue)};
}

std::uint8_t to_byte(float level) { return static_cast<std::uint8_t>(std::min(level + 0.5F, 255.0F)); }

}  // namespace

Image bake(const Cut& cut) {
  static const Noise noise;
  const Recipe recipe = recipe_for(cut.material, cut.theme);
  const auto light = channels_of(recipe.light);
  const auto dark = channels_of(recipe.dark);
  const Vec size = rect_of(cut.whole).size();
  const Vec each_pixel{1 / size.x, 1 / size.y};
  const float units_each = 1 / cut.scale;
  Image image{{cut.part.width, cut.part.height},
              std::vector<std::uint8_t>(std::size_t{4} * cut.part.width * cut.part.height)};
  auto out = image.pixels.begin();
  for (int y = cut.part.y; y < cut.part.y + cut.part.height; ++y) {
    for (int x = cut.part.x; x < cut.part.x + cut.part.width; ++x) {
      const Vec pixel{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
      const Vec share{pixel.x * each_pixel.x, pixel.y * each_pixel.y};
      const Fleck fleck = recipe.wooden ? wood_at(noise, share, pixel * units_each, recipe.grain)
                                        : cloth_at(noise, pixel, share, pixel * units_each, recipe.grain);
      const NearestEdge edge = nearest_edge(cut, size * 0.5F, pixel);
      const float cover = std::clamp(edge.depth + 0.5F, 0.0F, 1.0F);
      const float lit = cover * rim_light(edge, recipe.rim, cut.scale);
      for (std::size_t i = 0; i < 3; ++i)
        *out++ = to_byte(blend(light[i], dark[i], fleck.darkness) * fleck.gain[i] * lit);
      *out++ = to_byte(255 * cover);
    }
  }
  return image;
}

std::string origin_of(const Cut& cut) {
  const Recipe recipe = recipe_for(cut.material, cut.theme);
  std::string origin = recipe.wooden ? "wood" : "cloth";
  const auto add = [&](auto... numbers) { ((origin += ' ' + std::to_string(numbers)), ...); };
  add(cut.whole.width, cut.whole.height, cut.part.x, cut.part.y, cut.part.width, cut.part.height);
  add(cut.scale, cut.corner, cut.lower_across, cut.lower_down, recipe.grain, recipe.rim);
  for (const Colour colour : {recipe.light, recipe.dark}) add(colour.red, colour.green, colour.blue);
  return origin;
}

}  // namespace parlour::ui
