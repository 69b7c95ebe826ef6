// The programs of shaders/, each compiled when it is first needed, and the materials that they bake.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "platform/sfml.hpp"
#include "ui/render/picture.hpp"

namespace parlour::ui {

enum class Effect : std::uint8_t { Cloth, Wood, Tilt, Glow };

class Shaders {
 public:
  explicit Shaders(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Null where shaders are not supported, or this one is missing or broken: the caller draws something plainer.
  [[nodiscard]] sf::Shader* find(Effect effect);

  /// None in the same cases.
  [[nodiscard]] std::optional<Image> bake(const Cut& cut);
  /// All that `bake` would make the image from, as text. It needs no display.
  [[nodiscard]] std::string origin_of(const Cut& cut);

 private:
  const std::string& source_of(Effect effect);

  std::filesystem::path folder_;
  std::map<Effect, std::string> sources_;
  std::map<Effect, std::unique_ptr<sf::Shader>> programs_;
};

/// The one colour that stands in for a material without shaders.
[[nodiscard]] Colour plain_colour(const Surface& surface);

/// Empty if it cannot be read.
[[nodiscard]] std::string text_of(const std::filesystem::path& file);

}  // namespace parlour::ui
