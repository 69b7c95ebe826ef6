// The one window: its events, its size, the clipboard, and sleeping until something happens.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "platform/desktop.hpp"
#include "platform/input.hpp"

namespace sf {
class RenderTarget;
}

namespace parlour::platform {

inline constexpr PixelSize kSmallestWindow{480, 480};

class Window {
 public:
  struct Happenings {
    std::vector<Input> inputs;  ///< In pixels.
    bool closed = false;
    bool uncovered = false;
  };

  Window(Desktop& desktop, PixelSize size);
  ~Window();

  /// All that has happened since the last call. It does not wait.
  [[nodiscard]] Happenings poll();

  [[nodiscard]] PixelSize size() const;
  /// The size that it has, or had, when not full screen.
  [[nodiscard]] PixelSize windowed_size() const;
  void toggle_fullscreen();
  /// Four bytes a pixel, red first, not premultiplied.
  void set_icon(const std::vector<std::uint8_t>& pixels, PixelSize size);

  [[nodiscard]] sf::RenderTarget& target();
  void display();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// SFML prints warnings that a player can do nothing about, such as a missing vertical sync.
void silence_sfml();

[[nodiscard]] std::string clipboard_text();
void set_clipboard_text(const std::string& text);

}  // namespace parlour::platform
