#include "ui/render/shaders.hpp"

#include <array>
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

Recipe recipe_for(Material material, Theme theme) {
  switch (material) {
    case Material::Felt: return {Effect::Cloth, colour::kFeltLight, colour::kFeltDark, 0.11F, -1};
    case Material::Slate: return {Effect::Cloth, colour::kSlateLight, colour::kSlateDark, 0.06F, -1};
    case Material::Paper: return {Effect::Cloth, colour::kPaperLight, colour::kPaperDark, 0.015F, 0};
    case Material::Maple: return {Effect::Wood, colour::kWoodLight, colour::kWoodDark, 0.085F, 0.6F};
    case Material::Walnut: return {Effect::Wood, colour::kWalnutLight, colour::kWalnutDark, 0.24F, 1.6F};
    case Material::Room: break;
  }
  // Grain is a share of the brightness, so a light room needs less of it.
  return {Effect::Cloth, themed(Role::RoomLight).in(theme), themed(Role::RoomDark).in(theme),
          theme == Theme::Light ? 0.007F : 0.025F, 0};
}

sf::Color opaque(Colour colour) { return {colour.red, colour.green, colour.blue}; }

}  // namespace

std::string text_of(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

Colour plain_colour(const Surface& surface) {
  const Recipe recipe = recipe_for(surface.material, surface.theme);
  const auto between = [](int a, int b) { return static_cast<std::uint8_t>((a + b) / 2); };
  return {between(recipe.light.red, recipe.dark.red), between(recipe.light.green, recipe.dark.green),
          between(recipe.light.blue, recipe.dark.blue)};
}

const std::string& Shaders::source_of(Effect effect) {
  constexpr std::array kFiles{"cloth.frag", "wood.frag", "tilt.frag", "glow.frag"};
  const auto [place, is_new] = sources_.try_emplace(effect);
  if (is_new) {
    const bool material = effect == Effect::Cloth || effect == Effect::Wood;
    const std::string own = text_of(folder_ / kFiles[static_cast<std::size_t>(effect)]);
    if (!own.empty()) place->second = "#version 120\n" + (material ? text_of(folder_ / "surface.glsl") : "") + own;
  }
  return place->second;
}

sf::Shader* Shaders::find(Effect effect) {
  const auto [place, is_new] = programs_.try_emplace(effect);
  if (is_new && sf::Shader::isAvailable() && !source_of(effect).empty()) {
    auto shader = std::make_unique<sf::Shader>();
    if (shader->loadFromMemory(source_of(effect), sf::Shader::Type::Fragment)) place->second = std::move(shader);
  }
  return place->second.get();
}

std::string Shaders::origin_of(const Cut& cut) {
  const Recipe recipe = recipe_for(cut.material, cut.theme);
  std::string origin = source_of(recipe.effect);
  const auto add = [&](auto... numbers) { ((origin += ' ' + std::to_string(numbers)), ...); };
  add(cut.whole.width, cut.whole.height, cut.part.x, cut.part.y, cut.part.width, cut.part.height);
  add(cut.scale, cut.corner, cut.lower_across, cut.lower_down);
  add(opaque(recipe.light).toInteger(), opaque(recipe.dark).toInteger(), recipe.grain, recipe.rim);
  return origin;
}

std::optional<Image> Shaders::bake(const Cut& cut) {
  const Recipe recipe = recipe_for(cut.material, cut.theme);
  sf::Shader* const shader = find(recipe.effect);
  if (!shader) return std::nullopt;
  const PixelSize size{cut.part.width, cut.part.height};
  sf::RenderTexture oven;
  if (!platform::allocate(oven, size)) return std::nullopt;
  shader->setUniform("size", sf::Glsl::Vec2(platform::to_sfml(cut.whole)));
  shader->setUniform("scale", cut.scale);
  shader->setUniform("corner", cut.corner);
  shader->setUniform("lower_corners", sf::Glsl::Vec2(cut.lower_across, cut.lower_down));
  shader->setUniform("light", sf::Glsl::Vec4(opaque(recipe.light)));
  shader->setUniform("dark", sf::Glsl::Vec4(opaque(recipe.dark)));
  shader->setUniform("grain", recipe.grain);
  shader->setUniform("rim", recipe.rim);
  Batch batch;
  batch.use(nullptr, shader);
  batch.quad(rect_of(size), rect_of(size).moved({static_cast<float>(cut.part.x), static_cast<float>(cut.part.y)}),
             colour::kWhite);
  oven.clear(sf::Color::Transparent);
  batch.draw_on(oven);
  oven.display();
  const sf::Image baked = oven.getTexture().copyToImage();
  return Image{size, {baked.getPixelsPtr(), baked.getPixelsPtr() + std::size_t{4} * size.width * size.height}};
}

}  // namespace parlour::ui
