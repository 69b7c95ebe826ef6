// All that is spelled differently between SFML 2.5 and 3, apart from events, which window.cpp translates.
#pragma once

#include <SFML/Graphics.hpp>
#include <bit>
#include <cstdint>

#include "platform/input.hpp"

namespace parlour::platform {

[[nodiscard]] inline sf::Vector2u to_sfml(PixelSize size) {
  return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

/// Gives a Texture or a RenderTexture its size.
template <class Texture>
[[nodiscard]] bool allocate(Texture& texture, PixelSize size) {
#if SFML_VERSION_MAJOR >= 3
  return texture.resize(to_sfml(size));
#else
  return texture.create(size.width, size.height);
#endif
}

inline void upload(sf::Texture& texture, const std::uint8_t* pixels, PixelSize size, sf::Vector2u corner) {
#if SFML_VERSION_MAJOR >= 3
  texture.update(pixels, to_sfml(size), corner);
#else
  texture.update(pixels, size.width, size.height, corner.x, corner.y);
#endif
}

inline void open(sf::RenderWindow& window, PixelSize size, const char* title) {
#if SFML_VERSION_MAJOR >= 3
  window.create(sf::VideoMode(to_sfml(size)), title);
#else
  window.create(sf::VideoMode(size.width, size.height), title);
#endif
}

[[nodiscard]] inline std::uintptr_t native_handle(const sf::Window& window) {
#if SFML_VERSION_MAJOR >= 3
  return std::bit_cast<std::uintptr_t>(window.getNativeHandle());
#else
  return std::bit_cast<std::uintptr_t>(window.getSystemHandle());
#endif
}

inline void set_icon(sf::Window& window, const std::uint8_t* pixels, PixelSize size) {
#if SFML_VERSION_MAJOR >= 3
  window.setIcon(to_sfml(size), pixels);
#else
  window.setIcon(size.width, size.height, pixels);
#endif
}

}  // namespace parlour::platform
