// Draws each kind of item as SFML sprites from the atlas.
#pragma once

#include "ui/render/atlas.hpp"
#include "ui/render/batch.hpp"
#include "ui/render/renderer.hpp"
#include "ui/render/shaders.hpp"
#include "ui/render/studio.hpp"

namespace parlour::ui {

/// It lasts for one frame.
class Painter {
 public:
  /// What lasts from frame to frame.
  struct Stock {
    Stock(const std::filesystem::path& resources, std::optional<std::filesystem::path> cache, Typesetter& text)
        : typesetter(text), shaders(resources / "shaders"), studio(resources / "assets", std::move(cache), text) {}

    Typesetter& typesetter;
    Shaders shaders;
    Studio studio;
    Atlas atlas;
  };

  Painter(Stock& stock, float scale, Finish finish) : stock_(stock), scale_(scale), finish_(finish) {}

  /// Paints the `parts` of the drawing, which are whole pixels, and nothing outside them.
  void paint(const Drawing& drawing, const std::vector<Rect>& parts, sf::RenderTarget& target);

  [[nodiscard]] bool used_stand_ins() const { return used_stand_ins_; }

 private:
  void paint(const Box& box);
  void paint(const Stroke& stroke);
  void paint(const Sprite& sprite);
  void paint(const Text& text);
  void paint(const Surface& surface);
  void paint(const Glow& glow);

  /// The picture or a stand-in.
  const Atlas::Entry& fetch(const Picture& picture);
  void stretch(const Roundel& roundel, Rect rect, Colour colour, const std::optional<Placement>& placement);
  /// An upright quad, less what later items hide.
  void visible_quad(Rect to, Rect from, Colour colour);

  Stock& stock_;
  float scale_;
  Finish finish_;
  Batch batch_;
  std::span<const Item> rest_;    ///< The item in hand, and all after it.
  std::span<const Rect> covers_;  ///< Of the items after it.
  bool used_stand_ins_ = false;
};

}  // namespace parlour::ui
