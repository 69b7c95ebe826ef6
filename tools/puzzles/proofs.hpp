// What makes a position a sound puzzle.
#pragma once

#include "coach/puzzles/referee.hpp"

namespace parlour::puzzles {

/// With no more legal moves than this, each can be solved.
inline constexpr std::size_t kFewMoves = 16;

/// The moves that reach the goal, the surest first. For Gomoku's wins, those that a short search proves, up to six.
[[nodiscard]] std::vector<Move> right_moves(const Position& position, Goal goal);

/// The first answer, and what follows when the referee defends and the player keeps to its answers. Empty unless that
/// reaches the goal.
[[nodiscard]] std::vector<Move> played_out(const Puzzle& puzzle);

[[nodiscard]] bool is_sound(const Puzzle& puzzle);

/// The same for positions that differ by a turn, a mirror or an exchange of colours.
[[nodiscard]] std::string shape_of(const Position& position);

}  // namespace parlour::puzzles
