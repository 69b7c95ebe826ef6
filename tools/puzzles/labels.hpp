// What is said of a sound puzzle: its theme, its rating, and the kinds of mistake that it invites.
#pragma once

#include "coach/puzzles/puzzle.hpp"

namespace parlour::puzzles {

[[nodiscard]] bool is_corner(Move move, int size);
[[nodiscard]] std::size_t discs_turned(const Position& position, Move move);

/// `line` is the puzzle as it is played out.
[[nodiscard]] PuzzleTheme theme_of(const Puzzle& puzzle, std::span<const Move> line);

/// Fills in all three, and the grade of a middle game, which has no length to be graded by.
void label(Puzzle& puzzle);

}  // namespace parlour::puzzles
