// Puzzles: those that ship with Parlour, on a shelf for each game, and the player's own mistakes.
#pragma once

#include <filesystem>

#include "coach/puzzles/themes.hpp"
#include "engine/coach/reason.hpp"
#include "game/board_game.hpp"

namespace parlour {

/// A shipped puzzle's place on its shelf, from zero. Progress is stored by it, so a shelf only ever grows at its end.
enum class PuzzleId : std::int32_t {};

/// Each has a file in assets/puzzles/, and a rating for each player. The names are stored.
enum class PuzzleShelf : std::uint8_t { Othello, Gomoku, Renju, TicTacToe };
inline constexpr std::array<Named<PuzzleShelf>, 4> kShelves{{{"othello", PuzzleShelf::Othello},
                                                             {"gomoku", PuzzleShelf::Gomoku},
                                                             {"renju", PuzzleShelf::Renju},
                                                             {"tictactoe", PuzzleShelf::TicTacToe}}};
[[nodiscard]] GameId game_of(PuzzleShelf shelf);
/// None for a game that has no puzzles.
[[nodiscard]] std::optional<PuzzleShelf> shelf_of(const GameId& game, const Options& options = {});

enum class Goal : std::uint8_t {
  Win,     ///< Played to the end.
  Draw,    ///< The same, where no win is to be had.
  Defend,  ///< One move; all but the answers are proved to lose.
  Best,    ///< One move, which is clear of every other by kClearMargin.
  Improve  ///< One's own mistake: any move that is nearly as good as the best.
};

/// In discs, at every depth of kMarginDepths.
inline constexpr int kClearMargin = 6;
inline constexpr std::array kMarginDepths{6, 9, 12};

/// The grade for small children; the others count on from it.
inline constexpr int kStarter = 0;
inline constexpr int kHardestGrade = 5;

struct Puzzle {
  std::string position;              ///< The `game_line` that leads to it, which is replayed only when it is needed.
  std::vector<std::string> answers;  ///< Right first moves. Where it is played to the end, there may be more.
  Goal goal = Goal::Win;
  PuzzleId id{};
  int grade = kStarter;
  PuzzleTheme theme = PuzzleTheme::LookAhead;
  int rating = 0;
  std::vector<ReasonKind> kinds{};  ///< What the coach finds wrong with the most tempting other moves.
  std::string mistake{};            ///< In one's own: the move that was made.

  [[nodiscard]] bool is_own() const { return goal == Goal::Improve; }
  /// Throws InputError if the rules refuse its moves.
  [[nodiscard]] BoardGame game() const;
};

/// `position` is a `game_line`. None if the rules refuse it, or the move.
[[nodiscard]] std::optional<Puzzle> own_puzzle(std::string position, std::string mistake);

[[nodiscard]] std::string puzzle_line(const Puzzle& puzzle);
/// None where there is no such file. Throws InputError for a line that is not the next puzzle.
[[nodiscard]] std::vector<Puzzle> read_puzzles(const std::filesystem::path& file);

}  // namespace parlour
