// The gamepads that are plugged in.
#pragma once

#include <memory>
#include <vector>

#include "platform/gamepad.hpp"

namespace parlour::platform {

class Joysticks {
 public:
  /// On Linux it looks in /dev/input, or in the folder that PARLOUR_JOYSTICKS names.
  Joysticks();
  ~Joysticks();

  /// The keys since the last call. It does not wait. Once a second it also looks for a newly plugged device.
  [[nodiscard]] std::vector<KeyPress> read(Gamepad::Moment now);

  /// One of these becomes readable when there is something to read.
  [[nodiscard]] std::vector<int> descriptors() const;
  /// When to read again even so, as for a held direction that repeats.
  [[nodiscard]] std::optional<Gamepad::Moment> next_reading() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace parlour::platform
