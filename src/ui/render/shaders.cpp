#include "ui/render/shaders.hpp"

#include <fstream>
#include <sstream>

#include "ui/render/batch.hpp"

namespace parlour::ui {
namespace {

struct Recipe {
  Effect effect;
  Colour light;
  Colour dark;
  float grain;
  float rim;  ///< How strongly the edge is shaded: raised if positive, sunk if negative.
};

Recipe recipe_for(const Surface& surface) {
  switch (surface.material) {
    case Material::Felt: return {Effect::Cloth, colour::kFeltLight, colour::kFeltDark, 0.11F, -1};
    case Material::Slate: return {Effect::Cloth, colour::kSlateLight, colour::kSlateDark, 0.06F, -1};
    case Material::Paper: return {Effect::Cloth, colour::kPaperLight, colour::kPaperDark, 0.015F, 0};
    case Material::Maple: return {Effect::Wood, colour::kWoodLight, colour::kWoodDark, 0.085F, 0.6F};
    case Material::Walnut: return {Effect::Wood, colour::kWalnutLight, colour::kWalnutDark, 0.24F, 1.6F};
    case Material::Room: break;
  }
  return {Effect::Cloth, themed(Role::RoomLight).in(surface.theme), themed(Role::RoomDark).in(surface.theme), 0.025F,
          0};
}

std::string shader_source(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

sf::Glsl::Vec4 to_glsl(Colour colour) { return sf::Color(colour.red, colour.green, colour.blue); }

}  // namespace

Colour plain_colour(const Surface& surface) {
  const Recipe recipe = recipe_for(surface);
  const auto between = [](int a, int b) { return static_cast<std::uint8_t>((a + b) / 2); };
  return {between(recipe.light.red, recipe.dark.red), between(recipe.light.green, recipe.dark.green),
          between(recipe.light.blue, recipe.dark.blue)};
}

sf::Shader* Shaders::find(Effect effect) {
  constexpr std::array kFiles{"cloth.frag", "wood.frag", "tilt.frag", "glow.frag"};
  const auto [place, is_new] = programs_.try_emplace(effect);
  if (is_new && sf::Shader::isAvailable()) {
    const std::string own = shader_source(folder_ / kFiles[static_cast<std::size_t>(effect)]);
    const bool material = effect == Effect::Cloth || effect == Effect::Wood;
    const std::string source = "#version 120\n" + (material ? shader_source(folder_ / "surface.glsl") : "") + own;
    auto shader = std::make_unique<sf::Shader>();
    if (!own.empty() && shader->loadFromMemory(source, sf::Shader::Type::Fragment)) place->second = std::move(shader);
  }
  return place->second.get();
}

const sf::Texture* Shaders::baked(const Surface& surface, platform::PixelSize size, float scale) {
  const Recipe recipe = recipe_for(surface);
  sf::Shader* const shader = find(recipe.effect);
  if (!shader) return nullptr;
  const Vec lower = surface.lower_corners == Vec{} ? Vec{surface.corner, surface.corner} : surface.lower_corners;
  const auto [place, is_new] =
      baked_.try_emplace({surface.material, surface.theme, size.width, size.height, surface.corner, lower.x, lower.y});
  sf::RenderTexture& texture = place->second;
  if (!is_new) return &texture.getTexture();
  if (!platform::allocate(texture, size)) {
    baked_.erase(place);
    return nullptr;
  }
  const Rect whole = rect_of(size);
  shader->setUniform("size", sf::Glsl::Vec2(whole.w, whole.h));
  shader->setUniform("scale", scale);
  shader->setUniform("corner", surface.corner * scale);
  shader->setUniform("lower_corners", sf::Glsl::Vec2(lower.x * scale, lower.y * scale));
  shader->setUniform("light", to_glsl(recipe.light));
  shader->setUniform("dark", to_glsl(recipe.dark));
  shader->setUniform("grain", recipe.grain);
  shader->setUniform("rim", recipe.rim);
  Batch batch(texture);
  batch.use(nullptr, shader, sf::BlendNone);
  batch.quad(whole, whole, colour::kWhite);
  batch.flush();
  texture.display();
  return &texture.getTexture();
}

std::size_t Shaders::pixels_held() const {
  std::size_t pixels = 0;
  for (const auto& [cut, texture] : baked_) pixels += std::size_t{texture.getSize().x} * texture.getSize().y;
  return pixels;
}

}  // namespace parlour::ui
