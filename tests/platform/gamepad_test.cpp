#include "platform/gamepad.hpp"

#include "support/catch.hpp"

namespace parlour::platform {
namespace {

using Axis = Gamepad::Axis;
using Button = Gamepad::Button;

Gamepad::Moment at(int milliseconds) { return Gamepad::Moment(std::chrono::milliseconds(milliseconds)); }

bool is_stroke(const std::optional<KeyPress>& press, Key key) { return press && press->key == key && !press->repeat; }
bool is_repeat(const std::optional<KeyPress>& press, Key key) { return press && press->key == key && press->repeat; }

}  // namespace

TEST_CASE("A is Enter, B and Start are Esc, the shoulders are Tab, and none of them repeats", "[gamepad]") {
  Gamepad pad;
  CHECK(is_stroke(pad.press(Button::A, at(0)), Key::Enter));
  CHECK(is_stroke(pad.press(Button::B, at(0)), Key::Escape));
  CHECK(is_stroke(pad.press(Button::Start, at(0)), Key::Escape));
  const KeyPress forward = pad.press(Button::RightShoulder, at(0));
  const KeyPress back = pad.press(Button::LeftShoulder, at(0));
  CHECK((forward.key == Key::Tab && !forward.shift && back.key == Key::Tab && back.shift));
  CHECK_FALSE(pad.next_repeat());
  CHECK_FALSE(pad.repeat(at(10'000)));
}

TEST_CASE("the stick and both kinds of d-pad are the arrows", "[gamepad]") {
  Gamepad pad;
  for (const Axis axis : {Axis::StickAcross, Axis::PadAcross}) {
    CHECK(is_stroke(pad.move(axis, -1, at(0)), Key::Left));
    CHECK(is_stroke(pad.move(axis, 1, at(0)), Key::Right));
  }
  for (const Axis axis : {Axis::StickDown, Axis::PadDown}) {
    CHECK(is_stroke(pad.move(axis, -1, at(0)), Key::Up));
    CHECK(is_stroke(pad.move(axis, 1, at(0)), Key::Down));
  }
  CHECK(is_stroke(pad.press(Button::Left, at(0)), Key::Left));
  CHECK(is_stroke(pad.press(Button::Right, at(0)), Key::Right));
  CHECK(is_stroke(pad.press(Button::Up, at(0)), Key::Up));
  CHECK(is_stroke(pad.press(Button::Down, at(0)), Key::Down));
}

TEST_CASE("a drifting stick does nothing, and a trembling one makes one step", "[gamepad]") {
  Gamepad pad;
  int steps = 0;
  for (const float position : {0.1F, -0.3F, 0.5F}) steps += pad.move(Axis::StickAcross, position, at(0)) ? 1 : 0;
  CHECK(steps == 0);
  for (const float position : {0.65F, 0.55F, 0.7F, 0.45F, 1.0F})
    steps += pad.move(Axis::StickAcross, position, at(0)) ? 1 : 0;
  CHECK(steps == 1);
  CHECK_FALSE(pad.move(Axis::StickAcross, 0.1F, at(0)));
  CHECK(is_stroke(pad.move(Axis::StickAcross, 0.9F, at(0)), Key::Right));
}

TEST_CASE("a held direction repeats after a pause, without catching up, until it is let go", "[gamepad]") {
  Gamepad pad;
  CHECK(pad.move(Axis::PadDown, 1, at(1000)));
  CHECK(pad.next_repeat() == at(1400));
  CHECK_FALSE(pad.repeat(at(1399)));
  CHECK(is_repeat(pad.repeat(at(1400)), Key::Down));
  CHECK_FALSE(pad.repeat(at(1450)));
  CHECK(is_repeat(pad.repeat(at(5000)), Key::Down));
  CHECK_FALSE(pad.repeat(at(5001)));

  CHECK(is_stroke(pad.press(Button::Left, at(6000)), Key::Left));
  CHECK_FALSE(pad.move(Axis::PadDown, 0, at(6100)));
  CHECK(is_repeat(pad.repeat(at(6400)), Key::Left));
  pad.release(Button::Left);
  CHECK_FALSE(pad.next_repeat());
}

}  // namespace parlour::platform
