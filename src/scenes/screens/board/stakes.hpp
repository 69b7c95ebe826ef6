// What a game in progress is being played for.
#pragma once

#include "library/careers.hpp"
#include "scenes/parts/board_words.hpp"

namespace parlour::scenes {

struct Stakes {
  Status words;
  std::optional<bool> star{};  ///< The words are about a star, which is earned or not.
};

/// For one person against a character. `career` is that person's.
[[nodiscard]] Stakes stakes_of(const Record& record, const Character& rival, const Career& career);

}  // namespace parlour::scenes
