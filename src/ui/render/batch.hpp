// Gathers quads that share a texture into one draw call.
#pragma once

#include <array>
#include <vector>

#include "platform/sfml.hpp"
#include "ui/geometry.hpp"
#include "ui/tokens.hpp"

namespace parlour::ui {

/// Every texture holds premultiplied colours, as Cairo makes them.
[[nodiscard]] inline sf::BlendMode premultiplied() {
  return {sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha};
}

/// Where a quad's own coordinates lie on the target, in pixels.
struct Placement {
  Vec origin{};
  Vec across{1, 0};
  Vec down{0, 1};

  [[nodiscard]] static Placement turned(Vec origin, float degrees, Vec stretch = {1, 1}) {
    return {origin, rotated({stretch.x, 0}, degrees), rotated({0, stretch.y}, degrees)};
  }
};

class Batch {
 public:
  explicit Batch(sf::RenderTarget& target) : target_(target) {}

  /// A change of any of these draws what has been gathered.
  void use(const sf::Texture* texture, const sf::Shader* shader = nullptr, sf::BlendMode blend = premultiplied()) {
    if (texture != states_.texture || shader != states_.shader || blend != states_.blendMode) flush();
    states_.texture = texture;
    states_.shader = shader;
    states_.blendMode = blend;
  }

  void quad(Rect to, Rect from, Colour colour, const Placement& placement = {}) {
    constexpr std::array<Vec, 6> kCorners{{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}};
    if (to.empty()) return;
    const auto times_alpha = [&](std::uint8_t value) { return static_cast<std::uint8_t>(value * colour.alpha / 255); };
    for (const Vec corner : kCorners) {
      const Vec own = to.at(corner.x, corner.y);
      const Vec place = placement.origin + placement.across * own.x + placement.down * own.y;
      const Vec source = from.at(corner.x, corner.y);
      sf::Vertex& vertex = vertices_.emplace_back();
      vertex.position = {place.x, place.y};
      vertex.texCoords = {source.x, source.y};
      vertex.color = {times_alpha(colour.red), times_alpha(colour.green), times_alpha(colour.blue), colour.alpha};
    }
  }

  void flush() {
    if (!vertices_.empty()) target_.draw(vertices_.data(), vertices_.size(), sf::PrimitiveType::Triangles, states_);
    vertices_.clear();
  }

 private:
  sf::RenderTarget& target_;
  sf::RenderStates states_;
  std::vector<sf::Vertex> vertices_;
};

[[nodiscard]] inline Rect rect_of(platform::PixelSize size) {
  return {0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
}

}  // namespace parlour::ui
