#include "ui/render/batch.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "platform/graphics.hpp"

namespace parlour::ui {
namespace {

/// Always from one address: once that has changed a few times, Mesa compiles a second routine for the vertices.
void draw_triangles(sf::RenderTarget& target, std::span<const sf::Vertex> vertices, const sf::RenderStates& states) {
  static std::array<sf::Vertex, std::size_t{6} * 256> tray;
  while (!vertices.empty()) {
    const std::size_t count = std::min(vertices.size(), tray.size());
    std::ranges::copy(vertices.first(count), tray.begin());
    target.draw(tray.data(), count, sf::PrimitiveType::Triangles, states);
    vertices = vertices.subspan(count);
  }
}

}  // namespace

void Batch::use(const sf::Texture* texture, sf::Shader* shader, Uniforms uniforms) {
  const bool goes_on = !calls_.empty() && calls_.back().texture == texture && calls_.back().clip == clip_ &&
                       calls_.back().shader == nullptr && shader == nullptr;
  if (!goes_on) calls_.push_back({texture, shader, std::move(uniforms), clip_, {}});
}

void Batch::quad(Rect to, Rect from, Colour colour, const Placement& placement) {
  constexpr std::array<Vec, 6> kCorners{{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}};
  if (to.empty()) return;
  const auto times_alpha = [&](std::uint8_t value) { return static_cast<std::uint8_t>(value * colour.alpha / 255); };
  for (const Vec corner : kCorners) {
    const Vec own = to.at(corner.x, corner.y);
    const Vec place = placement.origin + placement.across * own.x + placement.down * own.y;
    const Vec source = from.at(corner.x, corner.y);
    sf::Vertex& vertex = calls_.back().vertices.emplace_back();
    vertex.position = {place.x, place.y};
    vertex.texCoords = {source.x, source.y};
    vertex.color = {times_alpha(colour.red), times_alpha(colour.green), times_alpha(colour.blue), colour.alpha};
  }
}

void Batch::draw_on(sf::RenderTarget& target) const {
  target.setView(sf::View(sf::FloatRect({0, 0}, sf::Vector2f(target.getSize()))));
  // One way of blending for everything: each further one is a routine that a software driver has to compile.
  sf::RenderStates states(sf::BlendMode(sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha));
  std::optional<platform::PixelRect> clip;
  for (const Call& call : calls_) {
    if (call.vertices.empty()) continue;
    if (std::exchange(clip, call.clip) != call.clip) platform::clip(target, clip);
    if (call.uniforms) call.uniforms(*call.shader);
    states.texture = call.texture;
    states.shader = call.shader;
    draw_triangles(target, call.vertices, states);
  }
  if (clip) platform::clip(target, std::nullopt);
}

}  // namespace parlour::ui
