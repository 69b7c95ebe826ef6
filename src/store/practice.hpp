// Progress with puzzles.
#pragma once

#include <set>

#include "coach/puzzles.hpp"
#include "store/database.hpp"
#include "store/entry.hpp"

namespace parlour::store {

/// How far a player has come with the puzzles that ship for one game.
struct PuzzleProgress {
  std::optional<PuzzleId> open;  ///< The one last looked at.
  std::set<PuzzleId> solved;
};
[[nodiscard]] PuzzleProgress puzzle_progress(Database& database, const GameId& game);
void open_puzzle(Database& database, const GameId& game, PuzzleId puzzle);
void solve_puzzle(Database& database, const GameId& game, PuzzleId puzzle);

/// A learnt one stays, so that another review of its game does not bring it back.
struct Mistake {
  std::string move;
  std::chrono::sys_seconds due;
  std::size_t streak = 0;  ///< Solved at the first try, in a row.
};
/// By the `game_line` that leads to each.
using Mistakes = std::map<std::string, Mistake>;
[[nodiscard]] Mistakes mistakes(Database& database);
void keep_mistake(Database& database, std::string_view position, const Mistake& mistake);

}  // namespace parlour::store
