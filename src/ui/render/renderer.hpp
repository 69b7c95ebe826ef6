// Turns drawings into pixels. It keeps the last frame in a texture and paints again only the part that has changed,
// because under software rendering it is pixels that cost.
#pragma once

#include <filesystem>
#include <memory>

#include "platform/window.hpp"
#include "ui/drawing.hpp"

namespace parlour::ui {

class Typesetter;

/// Only `prepare` works without a display.
class Renderer {
 public:
  /// `resources` holds assets/ and shaders/.
  Renderer(const std::filesystem::path& resources, Typesetter& typesetter);
  ~Renderer();

  /// Does ahead of time the part of rendering that needs no window, on any one thread.
  void prepare(const Drawing& drawing, float scale);

  /// Returns whether the picture has changed.
  bool render(Drawing drawing, platform::PixelSize size, float scale);

  void show_in(platform::Window& window) const;
  /// As a PNG, whatever its name. Throws InputError.
  void save(const std::filesystem::path& file) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace parlour::ui
