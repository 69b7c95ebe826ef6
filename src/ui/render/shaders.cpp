#include "ui/render/shaders.hpp"

#include <array>
#include <fstream>
#include <sstream>

namespace parlour::ui {

std::string text_of(const std::filesystem::path& file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

sf::Shader* Shaders::find(Effect effect) {
  constexpr std::array kFiles{"tilt.frag", "glow.frag"};
  const auto [place, is_new] = programs_.try_emplace(effect);
  if (is_new && sf::Shader::isAvailable()) {
    const std::string source = text_of(folder_ / kFiles[static_cast<std::size_t>(effect)]);
    auto shader = std::make_unique<sf::Shader>();
    if (!source.empty() && shader->loadFromMemory("#version 120\n" + source, sf::Shader::Type::Fragment))
      place->second = std::move(shader);
  }
  return place->second.get();
}

}  // namespace parlour::ui
