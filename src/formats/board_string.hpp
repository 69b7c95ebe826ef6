// A board written as marks: all on one line, or as a picture with a row on each.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/diagram.hpp"
#include "rules/game_info.hpp"

namespace parlour::formats {

struct BoardString {
  std::string marks;            ///< X, O and -, without spaces; the last may be the side to move.
  std::optional<Side> to_move;  ///< Where it is given in words.
  bool ends_with_side = false;  ///< A side stands apart after a run of marks, so this is no row of a picture.
  std::string_view rest;        ///< What follows on the line, less a comment after ';'.
};

/// The marks that `line` begins with, after any row number.
[[nodiscard]] BoardString read_board_string(std::string_view line);

/// Without a side to move, the count of pieces decides. Throws InputError unless the marks make a square.
[[nodiscard]] Diagram diagram_of_marks(const BoardString& board);

/// The game that has such a board.
[[nodiscard]] GameId game_of(const Diagram& diagram);

}  // namespace parlour::formats
