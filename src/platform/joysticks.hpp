// The gamepads that are plugged in, read from Linux's joystick devices. SFML can only be asked for their state over
// and over, and knows buttons by number alone; the devices can be slept on, and say which button is which.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <vector>

#include "platform/gamepad.hpp"

namespace parlour::platform {

class Joysticks {
 public:
  /// Looks in /dev/input, or in the folder that PARLOUR_JOYSTICKS names.
  Joysticks();
  ~Joysticks();

  /// The keys since the last call. It does not wait. Once a second it also looks for a newly plugged device.
  [[nodiscard]] std::vector<KeyPress> read(Gamepad::Moment now);

  /// One of these becomes readable when there is something to read.
  [[nodiscard]] std::vector<int> descriptors() const;
  [[nodiscard]] std::optional<Gamepad::Moment> next_repeat() const;

 private:
  class Device;

  void look_for_devices();

  std::filesystem::path folder_;
  std::map<std::filesystem::path, std::unique_ptr<Device>> devices_;
  Gamepad::Moment next_look_{};
};

}  // namespace parlour::platform
