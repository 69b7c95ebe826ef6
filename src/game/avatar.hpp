// How a member of the household is pictured.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/phrase.hpp"

namespace parlour {

inline constexpr std::uint8_t kAvatarPictures = 16;
inline constexpr std::uint8_t kAvatarColours = 8;

/// Both are counted from zero, and stored.
struct Avatar {
  std::uint8_t picture = 0;
  std::uint8_t colour = 0;
  bool operator==(const Avatar&) const = default;
};

struct AvatarPicture {
  Message name;
  std::string_view art;  ///< In assets/.
};
[[nodiscard]] const AvatarPicture& picture_of(Avatar avatar);

/// The disc that the picture lies on.
struct AvatarGround {
  Message name;
  std::uint32_t rgb;
};
[[nodiscard]] const AvatarGround& ground_of(Avatar avatar);

}  // namespace parlour
