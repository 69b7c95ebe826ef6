// Each member's progress with puzzles. Writes only add, so that two windows, or two merged players, lose nothing.
#pragma once

#include "coach/puzzles/choice.hpp"
#include "store/database.hpp"

namespace parlour::store {

[[nodiscard]] PuzzleProgress puzzle_progress(Database& database, const Player& member, PuzzleShelf shelf);
/// Adds `news` to what is stored. An earlier first try stands.
void add_puzzle_progress(Database& database, const Player& member, PuzzleShelf shelf, const PuzzleProgress& news);
/// On any shelf.
[[nodiscard]] bool solved_daily(Database& database, const Player& member, Day day);

/// A learnt one stays, so that another review of its game does not bring it back.
struct Mistake {
  std::string move;
  std::chrono::sys_seconds due;
  std::size_t streak = 0;  ///< Solved at the first try, in a row.
};
/// By the `game_line` that leads to each.
using Mistakes = std::map<std::string, Mistake>;
[[nodiscard]] std::optional<Mistake> find_mistake(Database& database, const Player& member, std::string_view position);
/// Those that are due by `now`, with a streak of less than `learnt`.
[[nodiscard]] Mistakes mistakes_due(Database& database, const Player& member, std::chrono::sys_seconds now,
                                    std::size_t learnt);
void keep_mistake(Database& database, const Player& member, std::string_view position, const Mistake& mistake);

}  // namespace parlour::store
