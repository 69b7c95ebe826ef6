#include <SFML/Window/Clipboard.hpp>

#include "platform/window.hpp"

namespace parlour::platform {

std::string clipboard_text() {
  const auto bytes = sf::Clipboard::getString().toUtf8();
  return {bytes.begin(), bytes.end()};
}

void set_clipboard_text(const std::string& text) {
  sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

}  // namespace parlour::platform
