// The few things that are asked of OpenGL and GLX directly, because SFML has no word for them.
#pragma once

#include <future>
#include <memory>
#include <optional>

#include "platform/input.hpp"

namespace sf {
class RenderTarget;
class Texture;
}  // namespace sf

namespace parlour::platform {

/// Loads the graphics driver, which is most of a launch, on a thread of its own where it can. It needs a Desktop.
class Driver {
 public:
  Driver();
  ~Driver();

  void wait() const { loaded_.wait(); }

 private:
  std::future<std::unique_ptr<sf::Texture>> loaded_;  ///< SFML keeps the driver while any of its resources lives.
};

/// Confines drawing on `target` to `part`, or frees it again.
void clip(sf::RenderTarget& target, std::optional<PixelRect> part);

// The rest is about the window whose context is current.

/// The X connection that SFML draws through and gets its events on; null if that cannot be told.
[[nodiscard]] void* current_display();

/// Whether pixels are drawn by the processor, and can be shown without giving up the back buffer.
[[nodiscard]] bool shows_parts_in_software();
void show_part(PixelRect part, PixelSize window);

/// Waits for what is being drawn, beside which a software driver would set aside memory for a second frame, and frees
/// the shader compiler, which is loaded again when it is needed.
void settle_driver();

}  // namespace parlour::platform
