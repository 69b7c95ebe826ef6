// Who the computer is at each level.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/phrase.hpp"
#include "engine/level.hpp"

namespace parlour {

/// Each character has a face for each.
enum class Mood : std::uint8_t { AtEase, Thinking, Pleased, Worried, Beaten, Triumphant };

struct Opponent {
  Message name;
  Message style;            ///< One line on how it plays.
  std::string_view emblem;  ///< Its picture in assets/.
};

[[nodiscard]] const Opponent& opponent_at(Level level);

}  // namespace parlour
