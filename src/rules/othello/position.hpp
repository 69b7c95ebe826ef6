// Othello on boards of 4, 6, 8 and 10: Black first, a forced pass, most discs wins.
#pragma once

#include <array>

#include "rules/board_position.hpp"
#include "rules/othello/bitboard.hpp"

namespace parlour::othello {

inline constexpr Refusal kTurnsNothing{"no-flips", msg("{1} turns no disc")};

class Position {
 public:
  struct Setup {
    BoardStart start{8, std::nullopt};
    Opening opening = Opening::Free;
    int handicap = 0;  ///< Corners that Black is given, after which White begins.

    [[nodiscard]] static Setup from(const Options& options);
    [[nodiscard]] Options options() const;
  };

  [[nodiscard]] static const GameInfo& info();
  explicit Position(const Setup& setup);

  [[nodiscard]] Notation notation() const { return {size_, RowNumbers::FromTop, {"black", "white"}}; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] std::optional<Side> at(Cell cell) const;
  [[nodiscard]] Side to_move() const { return to_move_; }
  [[nodiscard]] std::optional<Outcome> outcome() const;
  [[nodiscard]] std::vector<Move> legal_moves() const;
  [[nodiscard]] std::optional<Refusal> refusal(Move move) const;
  BoardEvents play(Move move);

  [[nodiscard]] CellSet discs(Side side) const { return discs_[index(side)]; }
  [[nodiscard]] CellSet empties() const { return board_ & ~(discs_[0] | discs_[1]); }

  /// The disc difference for `side` if the game ended here, empty cells going to the winner.
  [[nodiscard]] int final_score(Side side) const;

 private:
  [[nodiscard]] CellSet playable_by(Side side) const { return playable(discs(side), discs(other(side)), empties()); }
  void find_moves();

  std::array<CellSet, 2> discs_{};
  CellSet board_;
  CellSet playable_ = 0;  ///< For the side to move.
  int size_;
  Side to_move_ = Side::First;
  bool over_ = false;
};
static_assert(BoardPosition<Position>);

}  // namespace parlour::othello
