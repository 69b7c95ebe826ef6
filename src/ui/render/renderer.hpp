// Turns drawings into pixels. Under software rendering it is pixels that cost, so it paints and shows only the parts
// that have changed, and nothing that is hidden.
#pragma once

#include <filesystem>
#include <memory>

#include "platform/window.hpp"
#include "ui/drawing.hpp"

namespace parlour::ui {

class Typesetter;

/// A draft stretches the art that is at hand rather than wait for the right size: for a window that is being resized.
enum class Finish : std::uint8_t { Sharp, Draft };

class Renderer {
 public:
  /// `resources` holds assets/ and shaders/. Slow images are kept in `cache`, if there is one.
  Renderer(const std::filesystem::path& resources, const std::optional<std::filesystem::path>& cache,
           Typesetter& typesetter);
  ~Renderer();

  /// Does ahead of time the part of showing that needs no display.
  void prepare(const Drawing& drawing, float scale);

  /// Returns how many pixels it has painted: none if the window shows this drawing already. Throws InputError.
  std::size_t show(Drawing drawing, float scale, Finish finish, platform::Window& window);
  /// The window has lost its picture.
  void forget_shown();

  /// Does what is best done while nothing moves: frees old textures, and gets ready for the first animation.
  void rest(platform::Window& window);

  /// Before the first frame: readies the driver, and gives the window its icon, if that can be read.
  void move_into(platform::Window& window);

  /// As a PNG, whatever its name. Throws InputError.
  void save(Drawing drawing, platform::PixelSize size, float scale, const std::filesystem::path& file);

  [[nodiscard]] std::size_t texture_bytes() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace parlour::ui
