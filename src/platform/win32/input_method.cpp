// Windows' own input method sends its text as typing, which SFML passes on. It need only be kept from a game's keys.
#include "platform/input_method.hpp"

#include <windows.h>
// This needs the one above.
#include <imm.h>

#include <bit>
#include <utility>

namespace parlour::platform {

struct InputMethod::State {
  HWND window = nullptr;
  bool composing = true;
};

InputMethod::InputMethod() : state_(std::make_unique<State>()) {}
InputMethod::~InputMethod() = default;

void InputMethod::attach(std::uintptr_t window, void* /*sfml_display*/) {
  state_->window = std::bit_cast<HWND>(window);
  compose(false);
}

void InputMethod::compose(bool on) {
  if (std::exchange(state_->composing, on) != on) ImmAssociateContextEx(state_->window, nullptr, on ? IACE_DEFAULT : 0);
}

std::optional<std::string> InputMethod::next() { return std::nullopt; }

}  // namespace parlour::platform
