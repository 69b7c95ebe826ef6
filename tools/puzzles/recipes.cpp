#include "recipes.hpp"

#include <algorithm>

#include "coach/game_line.hpp"
#include "engine/gomoku/score.hpp"
#include "labels.hpp"
#include "proofs.hpp"

namespace parlour::puzzles {
namespace {

using Grades = Recipe::Grades;
using Found = std::optional<Puzzle>;

constexpr int grade_for(std::size_t length) { return (static_cast<int>(length) - 1) / 2; }

Found puzzle_of(const BoardGame& game, Goal goal, std::span<const Move> answers, int grade) {
  if (answers.empty()) return std::nullopt;
  return Puzzle{game_line(game.record()), split(line_text(answers, game.position().notation())), goal, {}, grade};
}

/// A win, graded by its length against the referee.
Found graded_win(const BoardGame& game, std::span<const Move> right) {
  Found puzzle = right.empty() ? std::nullopt : puzzle_of(game, Goal::Win, right.first(1), kStarter);
  const std::vector<Move> line = puzzle ? played_out(*puzzle) : std::vector<Move>{};
  if (line.empty()) return std::nullopt;
  puzzle->grade = grade_for(line.size());
  puzzle->theme = theme_of(*puzzle, line);
  return puzzle;
}

Found tictactoe(const BoardGame& game, const Grades& /*wanted*/) {
  const Position& position = game.position();
  const Goal goal = right_moves(position, Goal::Win).empty() ? Goal::Draw : Goal::Win;
  std::vector<Move> right = right_moves(position, goal);
  if (right.empty() || 2 * right.size() > position.legal_moves().size()) return std::nullopt;
  if (goal == Goal::Win) {
    right.front() = position.make_engine()->solve(position, {}).line.front();
    return graded_win(game, right);
  }
  Found puzzle = puzzle_of(game, goal, right, game.plies().size() > 4 ? kStarter : 1);
  if (theme_of(*puzzle, right) != PuzzleTheme::Block) puzzle->grade = 2;
  return puzzle;
}

Found othello_most_discs(const BoardGame& game, const Grades& /*wanted*/) {
  const Position& position = game.position();
  std::vector<Move> moves = position.legal_moves();
  if (moves.size() < 2) return std::nullopt;
  std::ranges::sort(moves, std::greater{}, [&](Move move) { return discs_turned(position, move); });
  if (discs_turned(position, moves[0]) < discs_turned(position, moves[1]) + 2) return std::nullopt;
  if (right_moves(position, Goal::Win) != std::vector{moves[0]}) return std::nullopt;
  return puzzle_of(game, Goal::Win, std::span(moves).first(1), kStarter);
}

Found othello_corner(const BoardGame& game, const Grades& /*wanted*/) {
  const Position& position = game.position();
  std::vector<Move> corners = position.legal_moves();
  std::erase_if(corners, [&](Move move) { return !is_corner(move, position.size()); });
  if (corners.size() != 1 || right_moves(position, Goal::Best) != corners) return std::nullopt;
  return puzzle_of(game, Goal::Best, corners, kStarter);
}

Found othello_ending(const BoardGame& game, const Grades& wanted) {
  constexpr std::size_t kPlacements = 60;
  const std::size_t choices = game.position().legal_moves().size();
  const int grade = grade_for(kPlacements - game.placements(game.plies().size()));
  if (choices < 3 || !wanted.contains(grade)) return std::nullopt;
  const std::vector<Move> right = right_moves(game.position(), Goal::Win);
  return 3 * right.size() <= choices ? graded_win(game, right) : std::nullopt;
}

/// Only where the move is the difference between a fair game and a worse one.
Found othello_middle(const BoardGame& game, const Grades& wanted) {
  constexpr double kLeastAfterBest = -2;
  constexpr double kMostAfterSecond = 6;
  const Position& position = game.position();
  if (position.legal_moves().size() < 5) return std::nullopt;
  const auto glance = position.make_engine()->rank_moves(position, {.depth = 4}, 2);
  if (glance[0].score < kLeastAfterBest || glance[1].score > kMostAfterSecond) return std::nullopt;
  if (glance[0].score - glance[1].score < kClearMargin - 2 || is_corner(glance[0].move, position.size()))
    return std::nullopt;
  return puzzle_of(game, Goal::Best, right_moves(position, Goal::Best), *wanted.begin());
}

/// The moves of both sides until the five, if a glance proves a win.
std::optional<std::size_t> quick_win(const Position& position) {
  const SearchResult found = position.make_engine()->search(position, {.nodes = 1200});
  if (!found.proved || found.score <= 0) return std::nullopt;
  return static_cast<std::size_t>(gomoku::kWin - found.score);
}

/// How soon the opponent would win if the side to move played far away.
std::optional<std::size_t> danger_in(const Position& position) {
  return quick_win(*position.after(position.legal_moves().front()).position);
}

Found gomoku_five(const BoardGame& game, const Grades& /*wanted*/) {
  if (quick_win(game.position()) != 1U) return std::nullopt;
  return graded_win(game, right_moves(game.position(), Goal::Win));
}

Found gomoku_defence(const BoardGame& game, const Grades& wanted) {
  const auto danger = danger_in(game.position());
  if (!danger || !wanted.contains(grade_for(*danger)) || quick_win(game.position())) return std::nullopt;
  return puzzle_of(game, Goal::Defend, right_moves(game.position(), Goal::Defend), grade_for(*danger));
}

Found gomoku_win(const BoardGame& game, const Grades& wanted) {
  constexpr std::size_t kMostWays = 3;
  const auto length = quick_win(game.position());
  if (!length || !wanted.contains(grade_for(*length)) || danger_in(game.position()) == 1U) return std::nullopt;
  const std::vector<Move> right = right_moves(game.position(), Goal::Win);
  const Found puzzle = right.size() <= kMostWays ? graded_win(game, right) : std::nullopt;
  return puzzle && puzzle->grade <= grade_for(*length) ? puzzle : std::nullopt;
}

Found renju_trap(const BoardGame& game, const Grades& wanted) {
  const Position& position = game.position();
  if (position.to_move() == Side::First) return std::nullopt;
  if (position.after(Move::pass()).position->forbidden().empty()) return std::nullopt;
  const Found puzzle = gomoku_win(game, wanted);
  return puzzle && puzzle->theme == PuzzleTheme::Forbidden ? puzzle : std::nullopt;
}

}  // namespace

std::span<const Recipe> recipes() {
  const Record othello{.game = {"othello"}};
  const Record gomoku{.game = {"gomoku"}};
  const Record small{.game = {"gomoku"}, .options = {{"size", "9"}}};
  const Record renju{.game = {"gomoku"}, .options = {{"rules", "renju"}}};
  const Grades all{1, 2, 3, 4, 5};
  static const std::vector<Recipe> recipes{
      {"tictactoe", {.game = {"tictactoe"}}, {kStarter, 1, 2}, {1}, 7, 1, 7, tictactoe},
      {"othello-discs",
       {.game = {"othello"}, .options = {{"size", "6"}}},
       {kStarter},
       {2},
       4,
       29,
       31,
       othello_most_discs},
      {"othello-corner", othello, {kStarter}, {2}, 6, 10, 30, othello_corner},
      {"othello-ending", othello, all, {5}, 6, 48, 57, othello_ending},
      {"othello-middle", othello, {3}, {5}, 6, 16, 38, othello_middle},
      {"gomoku-five", small, {kStarter}, {2}, 3, 8, 16, gomoku_five},
      {"gomoku-defence", small, {kStarter, 1}, {3}, 3, 5, 16, gomoku_defence},
      {"gomoku-win", gomoku, all, {4}, 4, 8, 40, gomoku_win},
      {"renju-win", renju, all, {4}, 4, 8, 40, gomoku_win},
      {"renju-trap", renju, {1, 2, 3}, {3}, 4, 9, 50, renju_trap}};
  return recipes;
}

}  // namespace parlour::puzzles
