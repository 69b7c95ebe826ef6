// Puzzles: the graded ones that ship with Parlour, and the player's own mistakes, which come back until they are
// learnt.
#pragma once

#include <filesystem>

#include "coach/review.hpp"

namespace parlour {

/// A shipped puzzle's number among its game's. Progress is stored by it, so it is never changed or used again.
enum class PuzzleId : std::int32_t {};

struct Puzzle {
  Record record;  ///< The game up to the position to solve.
  /// In a shipped puzzle, a move that is proved to win; in the player's own, the mistake that they made.
  std::string move;
  int grade = 0;  ///< 1 to 5 for a shipped puzzle, by the length of its win; 0 for the player's own.
  PuzzleId id{};

  [[nodiscard]] bool is_own() const { return grade == 0; }
};

/// A shipped puzzle takes any move that is proved to win. One's own takes any that is nearly as good as the best.
[[nodiscard]] bool solves(const Puzzle& puzzle, const std::string& move, const Judgement& judgement);

/// A line of a file in assets/puzzles/: the id, the grade, the winning move, and the game.
[[nodiscard]] std::string puzzle_line(const Puzzle& puzzle);
/// From the fields of such a line; none if they are no puzzle.
[[nodiscard]] std::optional<Puzzle> read_puzzle(std::span<const std::string> fields);
/// None where there is no such file. Throws InputError for a line that is not a puzzle with an id of its own.
[[nodiscard]] std::vector<Puzzle> read_puzzles(const std::filesystem::path& file);
/// Whether the solver confirms that the puzzle's move wins by force.
[[nodiscard]] bool is_proved(const Puzzle& puzzle);

}  // namespace parlour
