// Positions for the engine's tests, and the plain searches that it must agree with. They use only the rules.
#pragma once

#include <algorithm>

#include "base/random.hpp"
#include "engine/othello/board/geometry.hpp"
#include "rules/othello/position.hpp"
#include "support/positions.hpp"

namespace parlour::othello::plain {

inline Position start(int size) { return test::position_after<Position>("", {{"size", std::to_string(size)}}); }
inline Position diagram(const std::string& text) { return test::position_after<Position>("", {{"position", text}}); }

inline Position after(Position position, Move move) {
  position.play(move);
  return position;
}

inline Discs<CellSet> discs_of(const Position& position) {
  return {position.discs(position.to_move()), position.discs(other(position.to_move()))};
}

/// An unfinished game of random moves, in which the side to move can place a disc.
inline Position random_position(int size, int empties, Random& random) {
  for (;;) {
    Position position = start(size);
    while (!position.outcome() && count(position.empties()) > empties)
      position.play(random.pick(position.legal_moves()));
    if (!position.outcome() && position.legal_moves().front().places()) return position;
  }
}

/// Textbook alpha-beta to the end of the game.
inline int exact_score(const Position& position, int alpha = -1000, int beta = 1000) {
  if (position.outcome()) return position.final_score(position.to_move());
  for (const Move move : position.legal_moves()) {
    alpha = std::max(alpha, -exact_score(after(position, move), -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

/// The position at the end of `line`; none if a move of it is illegal.
inline std::optional<Position> followed(Position position, const std::vector<Move>& line) {
  for (const Move move : line) {
    if (position.refusal(move)) return std::nullopt;
    position.play(move);
  }
  return position;
}

inline constexpr std::string_view kBlackMustPass = "f5 f6 d3 g5 h5 h4 f7 h6";

}  // namespace parlour::othello::plain
