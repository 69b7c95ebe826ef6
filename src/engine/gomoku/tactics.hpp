// What can be read off the board's threats with certainty: short wins, forced replies, and wins by fours.
#pragma once

#include <optional>

#include "engine/gomoku/board.hpp"
#include "engine/gomoku/budget.hpp"
#include "engine/gomoku/score.hpp"

namespace parlour::gomoku {

struct ForcedWin {
  Point move;
  int plies;  ///< To the five, at most.
};

/// Where `side` would make a four, legally or not.
[[nodiscard]] inline PointSet fours(const Board& board, Side side) {
  return board.cells(side, Threat::Four) | board.cells(side, Threat::FourAndMore) |
         board.cells(side, Threat::FourThree) | board.cells(side, Threat::OpenFour);
}

/// A win for the side to move that needs no search: a five, an open four, or a fork that no four can answer.
[[nodiscard]] std::optional<ForcedWin> immediate_win(const Board& board);

/// The moves left to a side under threat. Some may be fouls; every move that is not listed loses.
struct Replies {
  PointSet cells;
  int plies_to_loss;  ///< After any other move.

  [[nodiscard]] bool to_four() const { return plies_to_loss == 2; }
};

/// None unless the opponent threatens a five or an open four. The side to move has no five to make.
[[nodiscard]] std::optional<Replies> forced_replies(const Board& board);

/// A quick look for a win by continuous fours (VCF), each building on the one before. It may miss a win, but never
/// claims a false one. The side to move faces no four.
[[nodiscard]] std::optional<ForcedWin> win_by_fours(Board& board, Meter& meter);

}  // namespace parlour::gomoku
