// What the window sends to parlour-sound: one of these for each sound, on its standard input.
#pragma once

#include <array>
#include <chrono>
#include <type_traits>

namespace parlour::platform {

struct SoundRequest {
  std::chrono::steady_clock::time_point made;  ///< Every process reads the same steady clock.
  float gain = 0;
  float pitch = 1;
  std::array<char, 48> file{};  ///< Ends with a zero.
};
static_assert(std::is_trivially_copyable_v<SoundRequest>);

}  // namespace parlour::platform
