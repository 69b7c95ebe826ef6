// The words that all board games share: sides, seats, cells, moves, refusals and events.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>
#include "base/phrase.hpp"

namespace parlour {

/// The colour of a piece: First is Black, or X.
enum class Side : std::uint8_t { First, Second };
[[nodiscard]] constexpr Side other(Side side) { return side == Side::First ? Side::Second : Side::First; }
[[nodiscard]] constexpr std::size_t index(Side side) { return static_cast<std::size_t>(side); }

/// A place at the board. Seat One plays the First side, unless an opening has swapped them.
enum class Seat : std::uint8_t { One, Two };
[[nodiscard]] constexpr Seat other(Seat seat) { return seat == Seat::One ? Seat::Two : Seat::One; }
[[nodiscard]] constexpr std::size_t index(Seat seat) { return static_cast<std::size_t>(seat); }

/// Counted from zero at the top left, whatever the game's notation. It may lie off the board.
struct Cell {
  int column = 0;
  int row = 0;

  auto operator<=>(const Cell&) const = default;
};
[[nodiscard]] constexpr bool on_board(Cell cell, int size) {
  return cell.column >= 0 && cell.column < size && cell.row >= 0 && cell.row < size;
}
inline constexpr int kLargestBoard = 20;

struct Move {
  /// After the first two come an opening's choices: a side, more stones, a number of fifth moves, and one of those.
  enum class Kind : std::uint8_t { Place, Pass, TakeFirst, TakeSecond, AddTwo, Name, Offer };

  Kind kind = Kind::Pass;
  Cell cell{};  ///< For Place and Offer.

  [[nodiscard]] static constexpr Move at(Cell where) { return {Kind::Place, where}; }
  [[nodiscard]] static constexpr Move pass() { return {Kind::Pass, {}}; }
  [[nodiscard]] static constexpr Move offer(Cell where) { return {Kind::Offer, where}; }
  [[nodiscard]] static constexpr Move naming(int number) { return {Kind::Name, {number, 0}}; }
  [[nodiscard]] constexpr int number() const { return cell.column; }
  [[nodiscard]] constexpr bool offers() const { return kind == Kind::Offer; }
  [[nodiscard]] constexpr bool places() const { return kind == Kind::Place; }
  auto operator<=>(const Move&) const = default;
};

/// Why a move is not allowed. A game names its own reasons as constants, like those below.
struct Refusal {
  std::string_view code;  ///< One word for scripts, as in "refused d4 occupied".
  Message reason;         ///< For people, with {1} for the move.

  /// Such as "d4 is occupied".
  [[nodiscard]] Phrase said_of(Phrase move) const { return {reason, {std::move(move)}}; }
  bool operator==(const Refusal&) const = default;
};
inline constexpr Refusal kOccupied{"occupied", msg("{1} is occupied")};
inline constexpr Refusal kOffBoard{"off-board", msg("{1} is off the board")};
inline constexpr Refusal kGameOver{"game-over", msg("{1} comes after the end of the game")};
inline constexpr Refusal kMustMove{"must-move", msg("{1} is not allowed while there is a move to make")};
inline constexpr Refusal kNoChoice{"no-choice", msg("{1} is not a choice here")};
inline constexpr Refusal kNotAMove{"unreadable", msg("{1} is not a move: give a column letter and a row number")};

struct Outcome {
  std::optional<Side> winner;  ///< None is a draw.

  bool operator==(const Outcome&) const = default;
};

struct PiecePlaced {
  Side side;
  Cell cell;
};
struct DiscsFlipped {
  Side to;
  Cell origin;
  std::vector<Cell> cells;
};
struct Passed {
  Side side;
};
/// A seat made one of an opening's choices.
struct ChoiceMade {
  Seat seat;
  Move choice;
};
/// A line that looks like a win and is not one under these rules.
struct LineVoid {
  std::vector<Cell> line;
  Message reason;  ///< A whole sentence.
};
struct GameOver {
  Outcome outcome;
  std::vector<Cell> line;  ///< The winning line from end to end, in games that have one.
};
using BoardEvent = std::variant<PiecePlaced, DiscsFlipped, Passed, ChoiceMade, LineVoid, GameOver>;
using BoardEvents = std::vector<BoardEvent>;

/// An empty cell that the rules deny to the side to move.
struct ForbiddenCell {
  Cell cell;
  Refusal why;
};

/// For std::visit with one lambda for each alternative.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace parlour
