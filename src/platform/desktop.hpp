// What SFML does not tell or do, asked of Windows, or of the X server over a connection of our own.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "platform/input.hpp"
#include "platform/input_method.hpp"

namespace parlour::platform {

/// Wakes the window's loop from any thread, or from a signal handler.
class Bell {
 public:
  Bell();
  Bell(const Bell&) = delete;
  Bell& operator=(const Bell&) = delete;
  ~Bell();

  void ring() const;
  void silence() const;
  [[nodiscard]] int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

/// While it lives, a signal to end is a request to quit, so that the game is stored on the way out.
class QuitSignals {
 public:
  explicit QuitSignals(const Bell& bell);
  QuitSignals(const QuitSignals&) = delete;
  QuitSignals& operator=(const QuitSignals&) = delete;
  ~QuitSignals();

  [[nodiscard]] static bool received();
};

/// Xlib cannot go on once the display is lost, so the program then ends, with one line. While one of these lives, its
/// `act` comes first, if the loss is noticed on the thread that made it. On Windows it comes as the user signs out.
class LastWish {
 public:
  explicit LastWish(std::function<void()> act);
  LastWish(const LastWish&) = delete;
  LastWish& operator=(const LastWish&) = delete;
  ~LastWish();
};

class Desktop {
 public:
  /// What SFML sends no event for.
  struct News {
    bool uncovered = false;  ///< Part of the window has come back into view.
    bool destroyed = false;  ///< Another program has done away with it.
  };

  /// Throws InputError where there is no display, or one without OpenGL: both would make SFML abort.
  Desktop();
  ~Desktop();

  [[nodiscard]] PixelSize screen_size() const;
  /// The desktop's DPI (on X11, Xft.dpi) over 96; 1 where it names none that can be believed.
  [[nodiscard]] float scale() const;

  /// Does ahead of time what would hold up the opening of the first window.
  void prepare();
  /// Starts to watch SFML's window. `sfml_display` is the connection that its events arrive on, if that is known.
  void adopt(std::uintptr_t window, void* sfml_display, PixelSize size, PixelSize smallest);

  [[nodiscard]] InputMethod& input_method() { return *input_method_; }

  void set_fullscreen(bool on, PixelSize windowed);

  /// Since the last call.
  [[nodiscard]] News news();
  /// Whether the window is minimised or on another workspace, as of the last news.
  [[nodiscard]] bool window_hidden() const;

  /// Sleeps until the window has input, one of `others` is readable, or `longest` or a second has passed.
  void wait(const std::vector<int>& others, std::optional<std::chrono::milliseconds> longest);

 private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
  std::optional<InputMethod> input_method_;
};

}  // namespace parlour::platform
