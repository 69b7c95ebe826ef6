// The sorts of puzzle that are made, and how each is found in a game of self-play.
#pragma once

#include <set>

#include "coach/puzzles/puzzle.hpp"

namespace parlour::puzzles {

struct Recipe {
  using Grades = std::set<int>;

  std::string_view name;
  Record setup;
  Grades grades;
  Level weaker;  ///< Each move is this level's, or the next's.
  int random_moves;
  std::size_t earliest;  ///< The numbers of moves after which a position is looked at.
  std::size_t latest;
  /// The puzzle in the game's last position, if it is one, and of a grade that is wanted.
  std::optional<Puzzle> (*find)(const BoardGame& game, const Grades& wanted);
};

[[nodiscard]] std::span<const Recipe> recipes();

}  // namespace parlour::puzzles
