// What a move did that anyone at the table can see, with no search. Chatter, flourishes and medals are made of these.
#pragma once

#include <optional>
#include <vector>

#include "game/board_game.hpp"

namespace parlour {

inline constexpr std::size_t kLongFlip = 6;
inline constexpr std::size_t kGreatFlip = 9;

/// One placed piece.
struct Deed {
  std::size_t ply = 0;  ///< In `plies()`.
  Seat seat = Seat::One;
  Cell cell{};
  bool corner = false;       ///< Never in Gomoku, where it is no prize.
  bool edge = false;         ///< In Othello, other than a corner.
  bool centre = false;       ///< Of a board that has one middle cell.
  bool forces_pass = false;  ///< In Othello.
  std::vector<Cell> flipped{};
  /// For each direction in which it left a line one piece short of winning, the pieces of that line.
  std::vector<std::vector<Cell>> threats{};
  bool four = false;        ///< A threat in Gomoku.
  bool blocks = false;      ///< The other side would have won here.
  bool three = false;       ///< In Gomoku, it is one of exactly three in a row.
  bool cuts_three = false;  ///< In Gomoku, it touches the end of exactly three of the other side's.
};

/// None for a pass, a choice, and a piece of a drawn opening or of one in which a seat places out of turn.
[[nodiscard]] std::optional<Deed> deed_at(const BoardGame& game, std::size_t ply);
[[nodiscard]] std::vector<Deed> deeds_of(const BoardGame& game, Seat seat);
/// The last of the first `count` moves, before any pass that it forced.
[[nodiscard]] std::optional<Deed> last_deed(const BoardGame& game, std::size_t count);

[[nodiscard]] bool is_othello(const BoardGame& game);
[[nodiscard]] int pieces_of(const Position& position, Seat seat);
/// How many more pieces than the other seat.
[[nodiscard]] inline int lead_of(const Position& position, Seat seat) {
  return pieces_of(position, seat) - pieces_of(position, other(seat));
}
[[nodiscard]] int corners_of(const Position& position, Seat seat);

/// A move that deserves a sparkle and a sound.
struct Flourish {
  enum class Kind : std::uint8_t { Corner, LongFlip, GreatFlip, Four };

  Kind kind;
  Seat seat;
  std::vector<Cell> cells;  ///< The corner, the discs that turned, or the stones of the four.
};
/// For the last move. A corner is one only in Othello.
[[nodiscard]] std::optional<Flourish> flourish_of(const BoardGame& game);

/// One true, kind sentence for the player at `seat`, who has lost.
[[nodiscard]] Phrase what_went_well(const BoardGame& game, Seat seat);

}  // namespace parlour
