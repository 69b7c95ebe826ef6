// Windows has no device to sleep on, so a gamepad is asked for its state for as long as it is plugged in. SFML reads
// that whenever the window is polled, and numbers the buttons as an Xbox pad has them.
#include "platform/joysticks.hpp"

#include <SFML/Window/Joystick.hpp>
#include <array>
#include <map>
#include <set>

namespace parlour::platform {
namespace {

constexpr std::chrono::milliseconds kBetweenReadings{20};

struct NamedAxis {
  sf::Joystick::Axis number;
  Gamepad::Axis axis;
  float full_tilt;
};
constexpr std::array<NamedAxis, 4> kAxes{{{sf::Joystick::X, Gamepad::Axis::StickAcross, 100},
                                          {sf::Joystick::Y, Gamepad::Axis::StickDown, 100},
                                          {sf::Joystick::PovX, Gamepad::Axis::PadAcross, 100},
                                          {sf::Joystick::PovY, Gamepad::Axis::PadDown, -100}}};
constexpr std::array<std::pair<unsigned, Gamepad::Button>, 5> kButtons{{{0, Gamepad::Button::A},
                                                                        {1, Gamepad::Button::B},
                                                                        {4, Gamepad::Button::LeftShoulder},
                                                                        {5, Gamepad::Button::RightShoulder},
                                                                        {7, Gamepad::Button::Start}}};

}  // namespace

class Device {
 public:
  void read(unsigned number, std::vector<KeyPress>& keys, Gamepad::Moment now) {
    for (const NamedAxis& named : kAxes) {
      const float position = sf::Joystick::getAxisPosition(number, named.number) / named.full_tilt;
      // Pedals and throttles rest at an end, which is no push.
      if (position == resting_.try_emplace(named.axis, position).first->second) continue;
      resting_[named.axis] = position;
      if (const auto key = pad_.move(named.axis, position, now)) keys.push_back(*key);
    }
    for (const auto& [place, button] : kButtons) {
      if (!sf::Joystick::isButtonPressed(number, place)) {
        held_.erase(button);
      } else if (held_.insert(button).second) {
        keys.push_back(pad_.press(button, now));
      }
    }
    if (const auto key = pad_.repeat(now)) keys.push_back(*key);
  }

 private:
  Gamepad pad_;
  std::map<Gamepad::Axis, float> resting_;
  std::set<Gamepad::Button> held_;
};

struct Joysticks::State {
  std::map<unsigned, Device> devices;
  Gamepad::Moment last_reading{};
};

Joysticks::Joysticks() : state_(std::make_unique<State>()) {}
Joysticks::~Joysticks() = default;

std::vector<KeyPress> Joysticks::read(Gamepad::Moment now) {
  state_->last_reading = now;
  std::vector<KeyPress> keys;
  for (unsigned number = 0; number < sf::Joystick::Count; ++number) {
    if (sf::Joystick::isConnected(number)) {
      state_->devices[number].read(number, keys, now);
    } else {
      state_->devices.erase(number);
    }
  }
  return keys;
}

std::vector<int> Joysticks::descriptors() const { return {}; }

std::optional<Gamepad::Moment> Joysticks::next_reading() const {
  return state_->devices.empty() ? std::nullopt : std::optional(state_->last_reading + kBetweenReadings);
}

}  // namespace parlour::platform
