// A gamepad as a keyboard: stick and d-pad are the arrows, A is Enter, B is Esc, and the shoulders are Tab.
#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "platform/input.hpp"

namespace parlour::platform {

class Gamepad {
 public:
  using Moment = std::chrono::steady_clock::time_point;

  enum class Axis : std::uint8_t { StickAcross, StickDown, PadAcross, PadDown };
  enum class Button : std::uint8_t { A, B, Start, LeftShoulder, RightShoulder, Left, Right, Up, Down };

  static constexpr std::chrono::milliseconds kRepeatDelay{400};
  static constexpr std::chrono::milliseconds kRepeatStep{110};

  /// `position` runs from -1 to 1.
  [[nodiscard]] std::optional<KeyPress> move(Axis axis, float position, Moment now);
  [[nodiscard]] KeyPress press(Button button, Moment now);
  void release(Button button);

  /// The direction that was pushed last, again, if it is still held and its time has come.
  [[nodiscard]] std::optional<KeyPress> repeat(Moment now);
  [[nodiscard]] std::optional<Moment> next_repeat() const;

 private:
  struct Held {
    Key arrow;
    Moment repeats;
  };

  KeyPress hold(Key arrow, Moment now);
  void let_go(Key arrow);

  std::map<Axis, Key> leaning_;
  std::optional<Held> held_;
};

}  // namespace parlour::platform
