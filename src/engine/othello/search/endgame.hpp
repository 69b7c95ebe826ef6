// The exact solver for the last few empty cells, where speed counts for more than choosing moves well.
// It works in whole discs and only asks whether the score is above `alpha`; what it returns is a bound on that side.
#pragma once

#include <vector>

#include "engine/othello/board/last_move.hpp"
#include "engine/othello/search/move_list.hpp"
#include "engine/othello/search/table.hpp"

namespace parlour::othello {

template <class K>
class Endgame {
 public:
  using Set = typename K::Set;
  using Board = typename K::Board;

  static constexpr int kMostEmpties = 10;

  /// `root_empties` tells how much there will be to remember.
  explicit Endgame(int root_empties) : mask_((std::size_t{1} << std::clamp(root_empties - 4, 0, kMostMemoBits)) - 1) {}

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  [[nodiscard]] int solve(Board board, int alpha) {
    if (memos_.empty()) memos_.resize(mask_ + 1);
    const Set empty = K::empty(board);
    const Set odd = K::odd_quadrants(empty);
    switch (count(empty)) {
      case 0: return K::final_score(board);
      case 1: return last_one(board.mine, first(empty));
      case 2: return last_two(board, alpha, empty);
      case 3: return last_few<3>(board, K::moves(board), alpha, odd);
      case 4: return last_few<4>(board, K::moves(board), alpha, odd);
      case 5: return last_few<5>(board, K::moves(board), alpha, odd);
      default: return fastest_first(board, K::moves(board), alpha, odd, count(empty));
    }
  }

  /// The most that the mover can score, given the other side's stable discs. Finding them takes time, so this gives
  /// the whole board where they are unlikely to bring it down to `alpha`.
  [[nodiscard]] static int ceiling(Board board, int alpha) {
    if (K::kArea - 2 * count(board.theirs) + kUnstableAllowance > alpha) return K::kArea;
    return K::kArea - 2 * count(K::stable(board));
  }

  /// The mover's choices, corners counting double.
  [[nodiscard]] static int freedom(Set moves) { return count(moves) + count(moves & K::kCorners); }

 private:
  static constexpr int kLeastSorted = 6;
  static constexpr int kLost = -K::kArea - 2;
  static constexpr int kUnstableAllowance = 14;
  static constexpr int kMostMemoBits = 14;

  // What ranks a move.
  static constexpr int kPerReply = 16;
  static constexpr int kPerOpening = 2;
  static constexpr int kOddQuadrant = 6;
  static constexpr int kCorner = 4;
  static constexpr int kXSquare = 4;
  static constexpr int kWasBest = 1000;

  /// These nodes are too cheap to wait for the shared table, so each thread has a small one that stays in its cache.
  struct Memo {
    Key key{};
    std::int8_t lower = -K::kArea;
    std::int8_t upper = K::kArea;
    Square move = Square::None;
  };

  [[gnu::always_inline]] int last_one(Set mine, Square square) {
    ++nodes_;
    const int lead = 2 * count(mine) - K::kArea + 1;
    if (const int won = turned_by_last_move<K>(mine, square); won != 0) return lead + 1 + 2 * won;
    const int lost = turned_by_last_move<K>(K::kAll & ~mine & ~K::only(square), square);
    return lost != 0 || lead < 0 ? lead - 1 - 2 * lost : lead + 1;
  }

  /// kLost if neither cell can be played.
  [[gnu::always_inline]] int better_of_two(Board board, int alpha, Square one, Square two) {
    const Set by_one = K::flips(board, one);
    const int best = by_one != 0 ? -last_one(board.theirs ^ by_one, two) : kLost;
    if (best > alpha) return best;
    const Set by_two = K::flips(board, two);
    return by_two == 0 ? best : std::max(best, -last_one(board.theirs ^ by_two, one));
  }

  [[gnu::always_inline]] int last_two(Board board, int alpha, Set empty) {
    ++nodes_;
    if (const int mine = better_of_two(board, alpha, first(empty), last(empty)); mine != kLost) return mine;
    const int theirs = better_of_two(board.passed(), -alpha - 1, first(empty), last(empty));
    return theirs != kLost ? -theirs : K::final_score(board);
  }

  /// Tries the moves in odd quadrants first.
  template <int Empties>
  int last_few(Board board, Set moves, int alpha, Set odd) {
    ++nodes_;
    if (moves == 0) {
      const Set replies = K::moves(board.passed());
      return replies == 0 ? K::final_score(board) : -last_few<Empties>(board.passed(), replies, -alpha - 1, odd);
    }
    if constexpr (Empties >= 4) {
      if (const int most = ceiling(board, alpha); most <= alpha) return most;
    }
    int best = kLost;
    do {
      Set choice = preferring(moves, odd);
      if constexpr (Empties >= 4) choice = preferring(choice, K::kCorners);
      const Square square = first(choice);
      moves ^= K::only(square);
      const Board next = board.after(square, K::flips(board, square));
      if constexpr (Empties == 3) {
        best = std::max(best, -last_two(next, -alpha - 1, K::empty(board) ^ K::only(square)));
      } else {
        best =
            std::max(best, -last_few<Empties - 1>(next, K::moves(next), -alpha - 1, odd ^ K::kQuadrant[place(square)]));
      }
    } while (best <= alpha && moves != 0);
    return best;
  }

  /// Tries first the moves that leave the fewest replies, now and later.
  int fastest_first(Board board, Set moves, int alpha, Set odd, int empties) {
    ++nodes_;
    if (moves == 0) {
      const Set replies = K::moves(board.passed());
      return replies == 0 ? K::final_score(board) : -fastest_first(board.passed(), replies, -alpha - 1, odd, empties);
    }
    Memo memo{key_of(board)};
    Memo& slot = memos_[static_cast<std::uint64_t>(memo.key) & mask_];
    if (slot.key == memo.key) {
      memo = slot;
      if (memo.lower > alpha) return memo.lower;
      if (memo.upper <= alpha) return memo.upper;
    }
    if (const int most = ceiling(board, alpha); most <= alpha) return most;

    MoveList<Set, kMostEmpties> list;
    for (; moves != 0; moves &= moves - 1) {
      const Square square = first(moves);
      const auto on = [square](Set set) { return static_cast<int>(set >> place(square)) & 1; };
      auto& move = list.add(square, K::flips(board, square));
      const Board next = board.after(square, move.flipped);
      move.replies = K::moves(next);
      move.rank = kOddQuadrant * on(odd) + kCorner * on(K::kCorners) - kXSquare * on(K::kXSquares) +
                  (square == memo.move ? kWasBest : 0) - kPerReply * freedom(move.replies) -
                  kPerOpening * count(K::around(next.theirs) & K::empty(next));
    }

    int best = kLost;
    for (int i = 0; i < list.size() && best <= alpha; ++i) {
      const auto& move = list.select(i);
      const Board next = board.after(move.square, move.flipped);
      const Set next_odd = odd ^ K::kQuadrant[place(move.square)];
      const int score = empties == kLeastSorted ? -last_few<kLeastSorted - 1>(next, move.replies, -alpha - 1, next_odd)
                                                : -fastest_first(next, move.replies, -alpha - 1, next_odd, empties - 1);
      memo.move = score > alpha ? move.square : memo.move;
      best = std::max(best, score);
    }
    (best > alpha ? memo.lower : memo.upper) = static_cast<std::int8_t>(best);
    slot = memo;
    return best;
  }

  std::uint64_t nodes_ = 0;
  std::size_t mask_;
  std::vector<Memo> memos_;
};

}  // namespace parlour::othello
