// Draws each kind of item as SFML sprites from the atlas.
#pragma once

#include <filesystem>

#include "ui/render/atlas.hpp"
#include "ui/render/batch.hpp"
#include "ui/render/shaders.hpp"
#include "ui/typesetter.hpp"

namespace parlour::ui {

/// It lasts for one frame. Whatever stands upright is moved to whole pixels, so that it is sharp.
class Painter {
 public:
  struct Stock {
    std::filesystem::path assets;
    Typesetter& typesetter;
    Shaders shaders;
    Atlas atlas{};
    /// Images that were made before there was a window to put them in, and the scale that they were made for.
    std::map<Atlas::Key, Image> prepared{};
    float prepared_scale = 0;

    /// Rasterises the drawing's sprites and text. It needs no display.
    void prepare(const Drawing& drawing, float scale);
  };

  Painter(Stock& stock, Batch& batch, float scale) : stock_(stock), batch_(batch), scale_(scale) {}

  void operator()(const Box& box);
  void operator()(const Stroke& stroke);
  void operator()(const Sprite& sprite);
  void operator()(const Text& text);
  void operator()(const Surface& surface);
  void operator()(const Glow& glow);

 private:
  [[nodiscard]] Rect snapped(Rect rect) const;
  void stretch(const Roundel& roundel, Rect rect, Colour colour, const Placement& placement);

  Stock& stock_;
  Batch& batch_;
  float scale_;
};

}  // namespace parlour::ui
