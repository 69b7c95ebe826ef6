#include "ui/render/material.hpp"

#include "support/catch.hpp"

namespace parlour::ui {
namespace {

std::array<int, 4> pixel_at(const Image& image, int x, int y) {
  const auto first = image.pixels.begin() + std::ptrdiff_t{4} * (y * image.size.width + x);
  return {first[0], first[1], first[2], first[3]};
}

Cut whole_of(Material material) { return {material, Theme::Warm, 0, {120, 90}, {0, 0, 120, 90}, 1, 10, 50, 30}; }

}  // namespace

TEST_CASE("a material fills its rounded outline, and is lit from the top left", "[ui]") {
  const Image felt = bake(whole_of(Material::Felt));
  const auto [red, green, blue, alpha] = pixel_at(felt, 60, 40);
  CHECK(green > std::max(red, blue));
  CHECK(alpha == 255);
  CHECK(pixel_at(felt, 1, 1) == std::array{0, 0, 0, 0});
  CHECK(pixel_at(felt, 6, 6)[3] == 255);
  CHECK(pixel_at(felt, 6, 83)[3] == 0);  // The lower corners are wider.

  const Image wood = bake(whole_of(Material::Walnut));
  CHECK(pixel_at(wood, 60, 0)[0] > 1.5 * pixel_at(wood, 60, 89)[0]);
}

TEST_CASE("a strip of a material is that part of the whole, and is filed apart from it", "[ui]") {
  const Cut whole = whole_of(GENERATE(Material::Felt, Material::Maple));
  Cut strip = whole;
  strip.part = {100, 20, 20, 70};
  const Image all = bake(whole);
  const Image part = bake(strip);
  for (int y = 0; y < 70; ++y) {
    for (int x = 0; x < 20; ++x) REQUIRE(pixel_at(part, x, y) == pixel_at(all, 100 + x, 20 + y));
  }
  CHECK(origin_of(strip) != origin_of(whole));
}

}  // namespace parlour::ui
