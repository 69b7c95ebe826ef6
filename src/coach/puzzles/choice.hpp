// How far a player has come with a shelf of puzzles, and which they are given next.
#pragma once

#include <map>

#include "coach/puzzles/puzzle.hpp"
#include "system/days.hpp"

namespace parlour {

/// The first go at a puzzle, which alone is rated.
struct FirstTry {
  Stamp when;
  int rating;  ///< The puzzle's.
  bool clean;  ///< Solved with no wrong move, and no look at the answer.
};

struct PuzzleProgress {
  std::optional<PuzzleId> open;  ///< The one last looked at.
  std::set<PuzzleId> solved;
  std::map<PuzzleId, FirstTry> tries;
  std::set<Day> dailies;  ///< The days whose puzzle was solved.
  int best_rush = 0;

  [[nodiscard]] bool has_met(PuzzleId puzzle) const { return solved.contains(puzzle) || tries.contains(puzzle); }
  /// Oldest first.
  [[nodiscard]] std::vector<FirstTry> tries_in_order() const;
  /// By Glicko-2, with each first try as a game against the puzzle.
  [[nodiscard]] int rating() const;
};

// A shelf is never empty.

/// The same for everyone. None comes again until all of the easier grades have come.
[[nodiscard]] const Puzzle& daily_puzzle(std::span<const Puzzle> shelf, Day day);

/// Those that were never met first, and then those that were never solved; within each, from near the player's rating
/// outwards.
[[nodiscard]] std::vector<Puzzle> by_fitness(std::vector<Puzzle> shelf, const PuzzleProgress& progress, Random& random);

/// From the easiest up, in steps. No puzzle comes twice.
[[nodiscard]] std::vector<Puzzle> rush_order(std::vector<Puzzle> shelf, Random& random);

}  // namespace parlour
