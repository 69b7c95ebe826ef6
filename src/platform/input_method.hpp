// Typing through IBus, Fcitx or any other X input method.
//
// SFML is kept away from them: version 2.5 never reads their answers, and every version would let one in Vietnamese or
// Japanese mode swallow the keys of a game. So SFML gets the keys directly, except while a text field wants text.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace parlour::platform {

class InputMethod {
 public:
  /// Make it before SFML makes a window, and before any thread is started.
  InputMethod();
  ~InputMethod();

  /// `sfml_display` is the connection that the window's events arrive on.
  void attach(std::uintptr_t window, void* sfml_display);

  /// Whether keys go through the desktop's input method, if it has one.
  void compose(bool on);

  /// What it has made of the next key: text, or an empty string for an event that it has let through, which SFML's
  /// next poll finds. None once there is nothing more.
  [[nodiscard]] std::optional<std::string> next();

  /// For X11 alone. Readable when `next` may have more; negative if there is nothing to watch.
  [[nodiscard]] int descriptor() const;
  /// Whether it has more that the descriptor will not show.
  [[nodiscard]] bool has_unread() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace parlour::platform
