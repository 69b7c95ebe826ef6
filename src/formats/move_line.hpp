// One line of a transcript: telling moves from titles, and finding them among numbers, comments and results.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::formats {

struct MoveLine {
  /// In lower case. A word that is no move is kept, so that the replay can name it.
  std::vector<std::string> moves;
  std::optional<int> number;  ///< The move number that opens the line.
  std::size_t cells = 0;
  std::size_t strays = 0;  ///< Words that are no moves.
  bool opens_with_move = false;

  /// False for a title or a remark.
  [[nodiscard]] bool holds_moves(bool game_has_begun) const;
  /// A short word or two: among moves, more likely a mistyped one than a title.
  [[nodiscard]] bool may_be_slip() const;
};

/// `line` has ASCII punctuation. With `choices`, "black", "white" and "add" are the moves of an opening.
[[nodiscard]] MoveLine read_move_line(std::string_view line, bool choices);

}  // namespace parlour::formats
