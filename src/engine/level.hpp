// How strongly the computer plays.
#pragma once

#include <compare>

namespace parlour {

struct Level {
  int value = 1;

  auto operator<=>(const Level&) const = default;
};
inline constexpr Level kWeakest{1};
inline constexpr Level kStrongest{8};

}  // namespace parlour
