// The programs of shaders/, each compiled when it is first needed.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "platform/sfml.hpp"

namespace parlour::ui {

enum class Effect : std::uint8_t { Tilt, Glow };

class Shaders {
 public:
  explicit Shaders(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Null where shaders are not supported, or this one is missing or broken: the caller draws something plainer.
  [[nodiscard]] sf::Shader* find(Effect effect);

 private:
  std::filesystem::path folder_;
  std::map<Effect, std::unique_ptr<sf::Shader>> programs_;
};

/// Empty if it cannot be read.
[[nodiscard]] std::string text_of(const std::filesystem::path& file);

}  // namespace parlour::ui
