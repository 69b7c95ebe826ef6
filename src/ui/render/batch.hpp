// Gathers quads into draw calls, and makes them all at the end: a texture that is changed between two calls would have
// a software driver finish the first before it goes on.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "platform/sfml.hpp"
#include "ui/geometry.hpp"
#include "ui/tokens.hpp"

namespace parlour::ui {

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
  using Uniforms = std::function<void(sf::Shader&)>;

  /// Each of these holds for the quads that follow. Textures hold premultiplied colours, as Cairo makes them.
  void clip_to(platform::PixelRect part) { clip_ = part; }
  void use(const sf::Texture* texture, sf::Shader* shader = nullptr, Uniforms uniforms = {});

  void quad(Rect to, Rect from, Colour colour, const Placement& placement = {});

  /// Pixel for pixel.
  void draw_on(sf::RenderTarget& target) const;

 private:
  struct Call {
    const sf::Texture* texture;
    sf::Shader* shader;
    Uniforms uniforms;
    std::optional<platform::PixelRect> clip;
    std::vector<sf::Vertex> vertices;
  };

  std::optional<platform::PixelRect> clip_;
  std::vector<Call> calls_;
};

}  // namespace parlour::ui
