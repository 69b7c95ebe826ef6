// How a member of the household is pictured.
#pragma once

#include <cstdint>

namespace parlour {

inline constexpr std::uint8_t kAvatarPictures = 16;
inline constexpr std::uint8_t kAvatarColours = 8;

/// Both are counted from zero, and stored.
struct Avatar {
  std::uint8_t picture = 0;
  std::uint8_t colour = 0;
  bool operator==(const Avatar&) const = default;
};

}  // namespace parlour
