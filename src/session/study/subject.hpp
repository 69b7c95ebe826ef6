// What is taken to the study board.
#pragma once

#include "coach/study/symmetry.hpp"
#include "library/library.hpp"

namespace parlour {

struct Subject {
  Record record;                       ///< Checked.
  std::optional<std::size_t> after{};  ///< It opens after so many moves of the main line, and else at its end.
  std::optional<StoredGame> stored{};  ///< The stored game or study that `record` is.
  Symmetry turn{};                     ///< One of `symmetries_of(record)`.
  bool is_new = false;                 ///< It is someone's work, and is stored at once.
};

/// For a game that a table or a review has under `key`.
[[nodiscard]] Subject subject_of(Library& library, GameKey key, const Record& record,
                                 std::optional<std::size_t> after = {});

}  // namespace parlour
