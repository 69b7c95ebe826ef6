// What the window sends to parlour-sound: one of these for each sound, on its standard input.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <type_traits>

namespace parlour::platform {

struct SoundRequest {
  std::chrono::steady_clock::time_point made;  ///< Every process reads the same steady clock.
  float gain = 0;
  float pitch = 1;
  std::array<char, 48> file{};  ///< Ends with a zero.
};
static_assert(std::is_trivially_copyable_v<SoundRequest>);

/// An open device costs CPU even in silence, so it is closed after this long without a sound.
inline constexpr std::chrono::milliseconds kHoldDevice{6000};
/// A sound that a slow device has held up for longer belongs to nothing on the screen.
inline constexpr std::chrono::milliseconds kTooLate{500};
inline constexpr std::size_t kMostVoices = 24;

}  // namespace parlour::platform
