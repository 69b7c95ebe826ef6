// The programs of shaders/, each compiled when it is first needed, and the materials that they bake.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <tuple>

#include "platform/sfml.hpp"
#include "ui/drawing.hpp"

namespace parlour::ui {

enum class Effect : std::uint8_t { Cloth, Wood, Tilt, Glow };

class Shaders {
 public:
  explicit Shaders(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Null where shaders are not supported, or this one is missing or broken: the caller draws something plainer.
  [[nodiscard]] sf::Shader* find(Effect effect);

  /// The surface as a texture of `size`, or null in the same cases.
  [[nodiscard]] const sf::Texture* baked(const Surface& surface, platform::PixelSize size, float scale);

  [[nodiscard]] std::size_t pixels_held() const;
  void drop_baked() { baked_.clear(); }

 private:
  using Cut = std::tuple<Material, Theme, int, int, float, float, float>;

  std::filesystem::path folder_;
  std::map<Effect, std::unique_ptr<sf::Shader>> programs_;
  std::map<Cut, sf::RenderTexture> baked_;
};

/// The one colour that stands in for a material without shaders.
[[nodiscard]] Colour plain_colour(const Surface& surface);

}  // namespace parlour::ui
