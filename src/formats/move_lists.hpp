// What can be told from bare lists of moves: which game they are, and whether several lines are one game or many.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "rules/game_info.hpp"

namespace parlour::formats {

using MoveList = std::vector<std::string>;

[[nodiscard]] GameId guess_game(const MoveList& moves);

/// The usual Gomoku board that holds all of these cells.
[[nodiscard]] int gomoku_size_for(const MoveList& moves);

/// False where the lines are one game, wrapped.
[[nodiscard]] bool one_game_a_line(std::span<const MoveList> lines);

}  // namespace parlour::formats
