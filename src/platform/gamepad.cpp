#include "platform/gamepad.hpp"

#include <cmath>

namespace parlour::platform {
namespace {

/// A stick must come well back before it counts again, so that a trembling thumb makes one step. One axis can be past
/// kPushed while the other is too, but only close to a diagonal.
constexpr float kPushed = 0.6F;
constexpr float kReturned = 0.35F;

Key arrow_of(Gamepad::Axis axis, float position) {
  const bool across = axis == Gamepad::Axis::StickAcross || axis == Gamepad::Axis::PadAcross;
  if (across) return position < 0 ? Key::Left : Key::Right;
  return position < 0 ? Key::Up : Key::Down;
}

KeyPress key_of(Gamepad::Button button) {
  using Button = Gamepad::Button;
  switch (button) {
    case Button::A: return {Key::Enter};
    case Button::B:
    case Button::Start: return {Key::Escape};
    case Button::LeftShoulder: return {.key = Key::Tab, .shift = true};
    case Button::RightShoulder: return {Key::Tab};
    case Button::Left: return {Key::Left};
    case Button::Right: return {Key::Right};
    case Button::Up: return {Key::Up};
    case Button::Down: break;
  }
  return {Key::Down};
}

}  // namespace

KeyPress Gamepad::hold(Key arrow, Moment now) {
  held_ = Held{arrow, now + kRepeatDelay};
  return {arrow};
}

void Gamepad::let_go(Key arrow) {
  if (held_ && held_->arrow == arrow) held_.reset();
}

std::optional<KeyPress> Gamepad::move(Axis axis, float position, Moment now) {
  const Key arrow = arrow_of(axis, position);
  if (const auto before = leaning_.find(axis); before != leaning_.end()) {
    if (before->second == arrow && std::abs(position) > kReturned) return std::nullopt;
    let_go(before->second);
    leaning_.erase(before);
  }
  if (std::abs(position) < kPushed) return std::nullopt;
  leaning_[axis] = arrow;
  return hold(arrow, now);
}

KeyPress Gamepad::press(Button button, Moment now) {
  return button >= Button::Left ? hold(key_of(button).key, now) : key_of(button);
}

void Gamepad::release(Button button) { let_go(key_of(button).key); }

std::optional<KeyPress> Gamepad::repeat(Moment now) {
  if (!held_ || now < held_->repeats) return std::nullopt;
  held_->repeats = now + kRepeatStep;
  return KeyPress{.key = held_->arrow, .repeat = true};
}

std::optional<Gamepad::Moment> Gamepad::next_repeat() const {
  return held_ ? std::optional(held_->repeats) : std::nullopt;
}

}  // namespace parlour::platform
