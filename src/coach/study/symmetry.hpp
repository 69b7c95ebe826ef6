// The eight ways to turn and mirror a square board, and a name for a position that is the same in all of them.
#pragma once

#include <array>
#include <functional>

#include "game/position.hpp"
#include "game/record.hpp"

namespace parlour {

/// A mirror in the diagonal from the top left, and then a mirror each way; any of the three may be left out.
struct Symmetry {
  bool diagonal = false;
  bool across = false;
  bool down = false;

  [[nodiscard]] constexpr Cell of(Cell cell, int size) const {
    if (diagonal) cell = {cell.row, cell.column};
    return {across ? size - 1 - cell.column : cell.column, down ? size - 1 - cell.row : cell.row};
  }
  [[nodiscard]] constexpr Symmetry inverse() const { return diagonal ? Symmetry{true, down, across} : *this; }
  [[nodiscard]] constexpr Symmetry then(Symmetry next) const {
    return {diagonal != next.diagonal, (next.diagonal ? down : across) != next.across,
            (next.diagonal ? across : down) != next.down};
  }
  [[nodiscard]] constexpr bool mirrors() const { return diagonal != (across != down); }
  bool operator==(const Symmetry&) const = default;
};

/// The turns, clockwise from none, and then the mirrors.
inline constexpr std::array<Symmetry, 8> kSymmetries{{{false, false, false},
                                                      {true, true, false},
                                                      {false, true, true},
                                                      {true, false, true},
                                                      {false, true, false},
                                                      {true, false, false},
                                                      {false, false, true},
                                                      {true, true, true}}};

/// Those that leave the game's setup a setup of the same kind: Othello's four discs allow only four.
[[nodiscard]] std::vector<Symmetry> symmetries_of(const Record& record);
/// With its start, moves and marks moved by one of those. Every node keeps its id.
[[nodiscard]] Record turned(Record record, Symmetry symmetry);

/// Follows a position from move to move. Its values are stored, so they must never change.
class PositionKey {
 public:
  explicit PositionKey(const Position& position);
  void follow(const Position& next, const BoardEvents& events);

  /// The same for the same pieces and side to move, however the board lies.
  [[nodiscard]] std::uint64_t value() const;
  [[nodiscard]] int pieces() const { return pieces_; }
  /// Those that bring the board to the one way of lying that all its images share. A symmetrical one has several.
  [[nodiscard]] std::vector<Symmetry> to_standard() const;
  /// The same number for a cell in every image of the position, and for the cells that its symmetry makes equal.
  [[nodiscard]] int standard_cell(Cell cell) const;

 private:
  void toggle(Cell cell, Side side);

  std::array<std::uint64_t, kSymmetries.size()> images_{};
  int size_;
  int pieces_ = 0;
  Side to_move_;
};

/// Shows `visit` each position of a checked game's first `count` moves, with the move made from it, until it returns
/// false. The last has no move. An opening's choices are passed over. A game that is no board game, or makes no sense,
/// ends early.
void walk_line(const Record& record,
               const std::function<bool(const Position&, const PositionKey&, std::optional<Move>)>& visit,
               std::size_t count = SIZE_MAX);

}  // namespace parlour
