// The contract that every board game meets, and what can be written once against it.
#pragma once

#include <concepts>
#include <cstdint>

#include "base/options.hpp"
#include "rules/board.hpp"
#include "rules/diagram.hpp"
#include "rules/game_info.hpp"
#include "rules/notation.hpp"

namespace parlour {

/// - `Setup::from` throws OptionError; `options()` writes a setup back in full, defaults included.
/// - `legal_moves` is empty exactly when the game is over; a side that cannot place has the one move `pass`.
/// - `refusal` is none exactly for the legal moves, and `play` takes only those.
///
/// A game may also have `forbidden()`, and for an opening with choices
/// `seat_of(Side)`, `seat_to_move()` and `instruction()`. `Position` supplies the plain answers where it has not.
template <class P>
concept BoardPosition = std::copyable<P> && requires(P position, const P& view, const Options& options, Move move) {
  { P::info() } -> std::same_as<const GameInfo&>;
  { P::Setup::from(options).options() } -> std::same_as<Options>;
  P(P::Setup::from(options));
  { view.notation() } -> std::same_as<Notation>;
  { view.size() } -> std::same_as<int>;
  { view.at(move.cell) } -> std::same_as<std::optional<Side>>;
  { view.to_move() } -> std::same_as<Side>;
  { view.legal_moves() } -> std::same_as<std::vector<Move>>;
  { view.refusal(move) } -> std::same_as<std::optional<Refusal>>;
  { view.outcome() } -> std::same_as<std::optional<Outcome>>;
  { position.play(move) } -> std::same_as<BoardEvents>;
};

template <class P>
[[nodiscard]] Diagram diagram_of(const P& position) {
  Diagram diagram{position.size(), {}, position.to_move()};
  for (int row = 0; row < diagram.size; ++row) {
    for (int column = 0; column < diagram.size; ++column) diagram.cells.push_back(position.at({column, row}));
  }
  return diagram;
}

/// The refusals that are the same in every game. A pass is left to the game.
template <class P>
[[nodiscard]] std::optional<Refusal> common_refusal(const P& position, Move move) {
  if (position.outcome()) return kGameOver;
  if (move.kind == Move::Kind::Pass) return std::nullopt;
  if (!move.places()) return kNoChoice;
  if (!on_board(move.cell, position.size())) return kOffBoard;
  if (position.at(move.cell)) return kOccupied;
  return std::nullopt;
}

/// The number of move sequences of length `depth`. A pass is a move, and a finished game counts once.
template <BoardPosition P>
[[nodiscard]] std::uint64_t perft(const P& position, int depth) {
  if (depth == 0) return 1;
  const std::vector<Move> moves = position.legal_moves();
  if (moves.empty()) return 1;
  if (depth == 1) return moves.size();
  std::uint64_t nodes = 0;
  for (const Move move : moves) {
    P next = position;
    next.play(move);
    nodes += perft(next, depth - 1);
  }
  return nodes;
}

}  // namespace parlour
