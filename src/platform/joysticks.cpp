// Linux's joystick devices. SFML can only be asked for their state over and over, and knows buttons by number alone;
// the devices can be slept on, and say which button is which.
#include "platform/joysticks.hpp"

#include <fcntl.h>
#include <linux/joystick.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <map>

namespace parlour::platform {
namespace {

std::optional<Gamepad::Axis> axis_named(int code) {
  switch (code) {
    case ABS_X: return Gamepad::Axis::StickAcross;
    case ABS_Y: return Gamepad::Axis::StickDown;
    case ABS_HAT0X: return Gamepad::Axis::PadAcross;
    case ABS_HAT0Y: return Gamepad::Axis::PadDown;
    default: return std::nullopt;
  }
}

/// Pads without a driver of their own report a joystick's buttons, from the trigger on.
std::optional<Gamepad::Button> button_named(int code) {
  using Button = Gamepad::Button;
  switch (code) {
    case BTN_SOUTH:
    case BTN_TRIGGER: return Button::A;
    case BTN_EAST:
    case BTN_THUMB: return Button::B;
    case BTN_TL:
    case BTN_TOP2: return Button::LeftShoulder;
    case BTN_TR:
    case BTN_PINKIE: return Button::RightShoulder;
    case BTN_START: return Button::Start;
    case BTN_DPAD_LEFT: return Button::Left;
    case BTN_DPAD_RIGHT: return Button::Right;
    case BTN_DPAD_UP: return Button::Up;
    case BTN_DPAD_DOWN: return Button::Down;
    default: return std::nullopt;
  }
}

}  // namespace

class Device {
 public:
  explicit Device(int descriptor) : descriptor_(descriptor) {
    ioctl(descriptor_, JSIOCGAXMAP, axes_.data());
    std::array<std::uint16_t, KEY_MAX - BTN_MISC + 1> buttons{};
    if (ioctl(descriptor_, JSIOCGBTNMAP, buttons.data()) >= 0) buttons_.assign(buttons.begin(), buttons.end());
  }
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device() { close(descriptor_); }

  /// A laptop's accelerometer and a virtual machine's mouse are joysticks too, but have no A.
  [[nodiscard]] bool is_gamepad() const {
    return std::ranges::any_of(buttons_, [](int code) { return button_named(code) == Gamepad::Button::A; });
  }

  /// Returns whether it is still plugged in.
  bool read(std::vector<KeyPress>& keys, Gamepad::Moment now) {
    js_event event{};
    ssize_t got = 0;
    while ((got = ::read(descriptor_, &event, sizeof event)) == sizeof event) {
      if (const auto key = key_for(event, now)) keys.push_back(*key);
    }
    if (got >= 0 || errno != EAGAIN) return false;
    if (const auto key = pad_.repeat(now)) keys.push_back(*key);
    return true;
  }

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] const Gamepad& pad() const { return pad_; }

 private:
  /// The events that only tell the state at opening have another type, and press nothing.
  std::optional<KeyPress> key_for(const js_event& event, Gamepad::Moment now) {
    constexpr float kFullTilt = 32767;
    if (event.type == JS_EVENT_AXIS && event.number < axes_.size()) {
      const auto axis = axis_named(axes_[event.number]);
      if (axis) return pad_.move(*axis, static_cast<float>(event.value) / kFullTilt, now);
    } else if (event.type == JS_EVENT_BUTTON && event.number < buttons_.size()) {
      const auto button = button_named(buttons_[event.number]);
      if (button && event.value != 0) return pad_.press(*button, now);
      if (button) pad_.release(*button);
    }
    return std::nullopt;
  }

  int descriptor_;
  // What each number stands for. A device that does not say is taken for the commonest, an Xbox pad.
  std::array<std::uint8_t, ABS_CNT> axes_{ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y};
  std::vector<int> buttons_{BTN_SOUTH, BTN_EAST, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START};
  Gamepad pad_;
};

struct Joysticks::State {
  void look_for_devices();

  std::filesystem::path folder;
  std::map<std::filesystem::path, std::unique_ptr<Device>> devices;
  Gamepad::Moment next_look{};
};

Joysticks::Joysticks() : state_(std::make_unique<State>()) {
  const char* const folder = std::getenv("PARLOUR_JOYSTICKS");
  state_->folder = folder != nullptr ? folder : "/dev/input";
}

Joysticks::~Joysticks() = default;

void Joysticks::State::look_for_devices() {
  std::error_code error;
  for (std::filesystem::directory_iterator each(folder, error), end; each != end; each.increment(error)) {
    if (!each->path().filename().string().starts_with("js") || devices.contains(each->path())) continue;
    const int descriptor = ::open(each->path().c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) continue;
    auto device = std::make_unique<Device>(descriptor);
    devices[each->path()] = device->is_gamepad() ? std::move(device) : nullptr;  // Null: it is not opened again.
  }
  std::erase_if(devices, [&](const auto& entry) { return !std::filesystem::exists(entry.first, error); });
}

std::vector<KeyPress> Joysticks::read(Gamepad::Moment now) {
  if (now >= state_->next_look) {
    state_->look_for_devices();
    state_->next_look = now + std::chrono::seconds(1);
  }
  std::vector<KeyPress> keys;
  std::erase_if(state_->devices, [&](const auto& entry) { return entry.second && !entry.second->read(keys, now); });
  return keys;
}

std::vector<int> Joysticks::descriptors() const {
  std::vector<int> all;
  for (const auto& [path, device] : state_->devices) {
    if (device) all.push_back(device->descriptor());
  }
  return all;
}

std::optional<Gamepad::Moment> Joysticks::next_reading() const {
  std::optional<Gamepad::Moment> first;
  for (const auto& [path, device] : state_->devices) {
    const auto next = device ? device->pad().next_repeat() : std::nullopt;
    if (next && (!first || *next < *first)) first = next;
  }
  return first;
}

}  // namespace parlour::platform
