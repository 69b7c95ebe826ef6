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
    bool closed = false;        ///< The player asks to close it.
    bool destroyed = false;     ///< It is gone.
    bool uncovered = false;
    bool resized = false;

    /// Whether the window must be drawn whole.
    [[nodiscard]] bool picture_lost() const { return uncovered || resized; }
  };

  Window(Desktop& desktop, PixelSize size);
  ~Window();

  /// All that has happened since the last call. It does not wait.
  [[nodiscard]] Happenings poll();
  /// Sleeps until something happens, the bell rings, or `longest` has passed.
  void wait(const Bell& bell, std::optional<std::chrono::milliseconds> longest);

  /// Whether a text field wants text, so that keys are to go through the desktop's input method.
  void compose(bool on);

  /// Minimised, or on another workspace.
  [[nodiscard]] bool hidden() const;

  [[nodiscard]] PixelSize size() const;
  /// The size that it has, or had, when not full screen.
  [[nodiscard]] PixelSize windowed_size() const;
  void toggle_fullscreen();
  /// Four bytes a pixel, red first, not premultiplied.
  void set_icon(const std::vector<std::uint8_t>& pixels, PixelSize size);

  [[nodiscard]] sf::RenderTarget& target();
  /// Whether the target keeps its pixels from one frame to the next, so that only what changes need be drawn. That is
  /// so under software rendering, where it matters.
  [[nodiscard]] bool keeps_picture() const;
  /// Puts the frame on the screen. `part` holds all that was drawn.
  void show(PixelRect part);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// SFML prints warnings that a player can do nothing about, such as a missing vertical sync.
void silence_sfml();

[[nodiscard]] std::string clipboard_text();
void set_clipboard_text(const std::string& text);

}  // namespace parlour::platform
