// The kind of move that each level is fond of, which is its character's style.
#pragma once

#include "engine/gomoku/board.hpp"
#include "engine/level.hpp"

namespace parlour::gomoku {

/// The empty cells that are to the level's taste. `board` was built from `position`.
[[nodiscard]] PointSet liked_cells(const Position& position, const Board& board, Level level);

}  // namespace parlour::gomoku
