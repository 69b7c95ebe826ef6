// A game as a picture fit to print, in black on white. A program of its own, parlour-print, does the drawing, so that
// parlour-cli loads no fonts or graphics to start. Both throw InputError.
#pragma once

#include <array>

#include "game/board_game.hpp"

namespace parlour {

/// Already in the reader's language. Any may be empty.
struct Captions {
  std::string title{};
  std::string occasion{};
  std::string result{};
  std::string pass{};
  std::array<std::string, 2> sides{};
  std::array<std::string, 2> names{};  ///< By side.
};

/// Each piece is numbered, and has the colour with which it was played. 1,600 pixels wide.
[[nodiscard]] std::string diagram_png(const BoardGame& game, const Captions& captions);
/// The diagram with the players and the list of moves, on A4 at 200 pixels an inch.
[[nodiscard]] std::string score_sheet_png(const BoardGame& game, const Captions& captions);

}  // namespace parlour
