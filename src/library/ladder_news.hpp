// What a finished game against the computer means on the ladder.
#pragma once

#include "library/library.hpp"

namespace parlour {

struct LadderNews {
  Phrase words;               ///< A star, why there is none, or a streak.
  std::optional<Level> star;  ///< The one just earned.
  std::optional<Level> next;  ///< Another opponent worth meeting now.
};

/// Nothing for a game that is not one person's against our computer. `key` is the game's own.
[[nodiscard]] LadderNews ladder_news(Library& library, GameKey key, const Record& record);

}  // namespace parlour
