// The exact solver for the last few empty cells, where speed counts for more than choosing moves well.
// It works in whole discs and only asks whether the score is above `alpha`; what it returns is a bound on that side.
#pragma once

#include <vector>

#include "engine/othello/board/last_move.hpp"
#include "engine/othello/search/table.hpp"

namespace parlour::othello {

template <class K>
class Endgame {
 public:
  using Set = typename K::Set;
  using Board = typename K::Board;

  static constexpr int kMostEmpties = 12;

  /// `root_empties` tells how much there will be to remember.
  explicit Endgame(int root_empties) : mask_((std::size_t{1} << std::clamp(root_empties - 4, 0, kMostMemoBits)) - 1) {}

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  [[nodiscard]] int solve(Board board, int alpha) {
    if (memos_.empty()) memos_.resize(mask_ + 1);
    const Set empty = K::empty(board);
    switch (count(empty)) {
      case 0: return K::final_score(board);
      case 1: return last_one(board.mine, first(empty));
      case 2: return last_two(board, alpha, empty);
      default: return search_any<kMostEmpties>(board, alpha, empty);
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
  static constexpr int kMostMemoBits = 15;

  // What ranks a move.
  static constexpr int kBaseRank = 1000;  // Keeps every rank above zero.
  static constexpr int kPerReply = 16;
  static constexpr int kOddQuadrant = 6;
  static constexpr std::array<std::int8_t, K::kSquares> kBySquare = [] {
    std::array<std::int8_t, K::kSquares> ranks{};
    for (int i = 0; i < K::kSquares; ++i) {
      const Set square = Set{1} << i;
      ranks[i] = (square & K::kCorners) != 0    ? 4
                 : (square & K::kXSquares) != 0 ? -4
                 : (square & K::kCSquares) != 0 ? -2
                                                : 0;
    }
    return ranks;
  }();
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

  /// With the count of empty cells known to the compiler, each count has its own tight code and branch history.
  template <int Empties>
  int search(Board board, Set moves, int alpha, Set odd) {
    ++nodes_;
    if (moves == 0) [[unlikely]] {
      const Set replies = K::moves(board.passed());
      return replies == 0 ? K::final_score(board) : -search<Empties>(board.passed(), replies, -alpha - 1, odd);
    }
    if constexpr (Empties >= 4) {
      if (const int most = ceiling(board, alpha); most <= alpha) return most;
    }
    if constexpr (Empties >= kLeastSorted) {
      return fastest_first<Empties>(board, moves, alpha, odd);
    } else {
      return odd_first<Empties>(board, moves, alpha, odd);
    }
  }

  template <int Empties>
  int search_any(Board board, int alpha, Set empty) {
    if constexpr (Empties > 3) {
      if (count(empty) < Empties) return search_any<Empties - 1>(board, alpha, empty);
    }
    return search<Empties>(board, K::moves(board), alpha, K::odd_quadrants(empty));
  }

  /// Tries the moves in odd quadrants first.
  template <int Empties>
  [[gnu::always_inline]] int odd_first(Board board, Set moves, int alpha, Set odd) {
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
            std::max(best, -search<Empties - 1>(next, K::moves(next), -alpha - 1, odd ^ K::kQuadrant[place(square)]));
      }
    } while (best <= alpha && moves != 0);
    return best;
  }

  /// Tries first the moves that leave the fewest replies.
  template <int Empties>
  [[gnu::always_inline]] int fastest_first(Board board, Set moves, int alpha, Set odd) {
    Memo memo{key_of(board)};
    Memo& slot = memos_[static_cast<std::uint64_t>(memo.key) & mask_];
    if (slot.key == memo.key) {
      memo = slot;
      if (memo.lower > alpha) return memo.lower;
      if (memo.upper <= alpha) return memo.upper;
    }

    // A ticket is a move's rank with its square in the lowest byte, so the best is found without a branch.
    struct Effect {
      Set flipped;
      Set replies;
    };
    std::array<Effect, K::kSquares> effects;
    std::array<int, Empties> tickets{};
    int ticket = 0;
    for (int index = 0; moves != 0; moves &= moves - 1, ++index) {
      const Square square = first(moves);
      const Set flipped = K::flips(board, square);
      const Set replies = K::moves(board.after(square, flipped));
      effects[place(square)] = {flipped, replies};
      const int rank = kBaseRank + kOddQuadrant * (static_cast<int>(odd >> place(square)) & 1) +
                       kBySquare[place(square)] + (square == memo.move ? kWasBest : 0) - kPerReply * freedom(replies);
      tickets[index] = rank * 256 + place(square);
      ticket = std::max(ticket, tickets[index]);
    }

    int best = kLost;
    do {
      const auto square = static_cast<Square>(ticket & 0xFF);
      const Effect& effect = effects[place(square)];
      best = std::max(best, -search<Empties - 1>(board.after(square, effect.flipped), effect.replies, -alpha - 1,
                                                 odd ^ K::kQuadrant[place(square)]));
      if (best > alpha) {
        slot = {memo.key, static_cast<std::int8_t>(best), memo.upper, square};
        return best;
      }
      ticket = next_below(ticket, tickets);
    } while (ticket != 0);
    slot = {memo.key, memo.lower, static_cast<std::int8_t>(best), memo.move};
    return best;
  }

  template <std::size_t Count>
  [[nodiscard]] static int next_below(int ticket, const std::array<int, Count>& tickets) {
    // Unsigned, the distance to a ticket that is not lower wraps round to a great one.
    auto nearest = static_cast<unsigned>(ticket - 1);
#pragma GCC unroll 16
    for (const int other : tickets) nearest = std::min(nearest, static_cast<unsigned>(ticket - 1 - other));
    return ticket - 1 - static_cast<int>(nearest);
  }

  std::uint64_t nodes_ = 0;
  std::size_t mask_;
  std::vector<Memo> memos_;
};

}  // namespace parlour::othello
