// The two estimates of a game's final disc difference: a network for 8 x 8, and a general one for the other sizes.
// Both give the search a Node, which is a board with whatever they keep up to date as it changes.
#pragma once

#include "engine/othello/evaluation/weights.hpp"

namespace parlour::othello {

template <class K>
class PatternEvaluator {
 public:
  using Board = typename K::Board;
  static constexpr int kCost = 4;  ///< See Effort::extra.

  struct Node {
    Readings readings;
    Board board;
    int empties;

    [[nodiscard]] static Node from(Board start) { return {Readings::from(start), start, count(K::empty(start))}; }
    [[nodiscard]] Node passed() const { return {readings.passed(), board.passed(), empties}; }
    [[nodiscard]] Node after(Square square, typename K::Set flipped) const {
      return {readings.after(square, flipped), board.after(square, flipped), empties - 1};
    }
  };

  explicit PatternEvaluator(const Weights& weights) : weights_(weights) {}

  [[nodiscard]] Score operator()(const Node& node, Board moves) const {
    return weights_.value(K::sum_of(weights_.rows.data(), rows_of(node.readings, K::empty(node.board), moves)),
                          node.empties);
  }

 private:
  const Weights& weights_;
};

/// Weighs what every Othello primer teaches: moves, frontier, corners, the cells next to them, and stable discs.
template <class K>
class GeneralEvaluator {
 public:
  using Set = typename K::Set;
  using Board = typename K::Board;
  static constexpr int kCost = 2;

  struct Node {
    Board board;
    int empties;

    [[nodiscard]] static Node from(Board start) { return {start, count(K::empty(start))}; }
    [[nodiscard]] Node passed() const { return {board.passed(), empties}; }
    [[nodiscard]] Node after(Square square, Set flipped) const { return {board.after(square, flipped), empties - 1}; }
  };

  explicit GeneralEvaluator(const Weights& /*unused*/) {}

  [[nodiscard]] Score operator()(const Node& node, Board moves) const {
    const int my_moves = count(moves.mine);
    const int their_moves = count(moves.theirs);
    const Board board = node.board;
    const auto lead = [board](Set among) { return count(board.mine & among) - count(board.theirs & among); };
    const Set empty = K::empty(board);
    const Set near_open_corner = K::around(empty & K::kCorners);
    Score score = 20 * K::kSize * (my_moves - their_moves) / (my_moves + their_moves + 4);
    score -= 4 * lead(K::around(empty));
    score -= 36 * lead(near_open_corner & K::kXSquares) + 10 * lead(near_open_corner & K::kCSquares);
    score += 3 * lead(K::kRim) + (node.empties % 2 == 1 ? kDisc : -kDisc);
    score += peril(board.passed()) - peril(board);
    if ((empty & K::kCorners) != K::kCorners) {
      score += 40 * lead(K::kCorners) + 6 * (count(K::stable(board.passed())) - count(K::stable(board)));
    }
    return score;
  }

 private:
  /// Few discs mean few moves for the other side, until they are so few that all may be lost at once.
  [[nodiscard]] static Score peril(Board board) {
    const int shortfall = std::max(7 - count(board.mine), 0);
    return count(board.theirs) > 2 * count(board.mine) + 2 ? shortfall * shortfall * 3 * kDisc / 2 : 0;
  }
};

template <class K>
using Evaluator = std::conditional_t<K::kSize == 8, PatternEvaluator<K>, GeneralEvaluator<K>>;

}  // namespace parlour::othello
