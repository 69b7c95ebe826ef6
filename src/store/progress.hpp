// What is stored beside the games: settings, reviews, puzzles and drills. Puzzles are the unnamed member's. Each write
// changes no more than it must, so that two windows do not undo each other's.
#pragma once

#include <set>

#include "coach/puzzles.hpp"
#include "rules/blackjack/setup.hpp"
#include "store/database.hpp"
#include "store/entry.hpp"

namespace parlour::store {

[[nodiscard]] Options settings(Database& database, std::string_view section);
/// None removes the value.
void set(Database& database, std::string_view section, std::string_view name, const std::optional<std::string>& value);
void replace_settings(Database& database, std::string_view section, const Options& values);

struct Analysis {
  std::string subject;
  std::string text;
};
[[nodiscard]] Analysis analysis(Database& database, GameNumber game);
/// Does nothing for a game that has been deleted.
void keep_analysis(Database& database, GameNumber game, const Analysis& analysis);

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

/// As `Weaknesses::text` writes them.
[[nodiscard]] std::optional<std::string> drill_scores(Database& database, blackjack::RuleSet rules,
                                                      const Player& player);
/// Adds to the stored scores the change from `before` to `after`.
void change_drill_scores(Database& database, blackjack::RuleSet rules, const Player& player, std::string_view before,
                         std::string_view after);

}  // namespace parlour::store
