// What SFML does not tell or do, asked of the X server over a connection of our own.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "platform/input.hpp"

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

class Desktop {
 public:
  /// Throws InputError where there is no display, which would make SFML abort.
  Desktop();
  ~Desktop();

  [[nodiscard]] PixelSize screen_size() const;

  /// Starts to watch SFML's window. `sfml_display` is the connection that its events arrive on, if that is known.
  void adopt(unsigned long window, void* sfml_display, PixelSize smallest);

  void set_fullscreen(bool on, PixelSize windowed);

  /// Whether part of the window has come back into view since the last call. SFML sends no event for that.
  [[nodiscard]] bool was_uncovered();

  /// Sleeps until there is input, the bell rings, or `longest` has passed.
  void wait(const Bell& bell, std::optional<std::chrono::milliseconds> longest);

 private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace parlour::platform
