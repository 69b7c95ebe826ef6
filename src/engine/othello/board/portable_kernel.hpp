// Moves, flips and stable discs in plain C++, for every size and every processor.
#pragma once

#include "engine/othello/board/geometry.hpp"

namespace parlour::othello {

template <int Size>
struct PortableKernel : Geometry<Size> {
  using G = Geometry<Size>;
  using Set = typename G::Set;
  using Board = typename G::Board;

  [[nodiscard]] static Set moves(Board board) {
    return (reach<0>(board) | reach<1>(board) | reach<2>(board) | reach<3>(board)) & G::empty(board);
  }

  /// None if the move on the empty `square` is illegal.
  [[nodiscard]] static Set flips(Board board, Square square) {
    const auto& rays = G::kRays[place(square)];
    Set flipped = 0;
#pragma GCC unroll 4
    for (int way = 0; way < 4; ++way) {
      const Set stops_above = rays.up[way] & ~board.theirs;
      const Set above = stops_above & (Set{0} - stops_above) & board.mine;
      flipped |= (above - static_cast<Set>(above != 0)) & rays.up[way];

      const Set stops_below = rays.down[way] & ~board.theirs;
      const Set below = G::only(last(stops_below | 1U)) & stops_below & board.mine;
      flipped |= (Set{0} - (below << 1U)) & rays.down[way];
    }
    return flipped;
  }

  /// Discs of the side not to move that can never be flipped; it may miss some. A disc is stable if, along each of
  /// the four lines through it, the line is full or it touches the rim or a stable disc of its own colour.
  [[nodiscard]] static Set stable(Board board) {
    const Set empty = G::empty(board);
    const std::array<Set, 4> safe{closed<0>(empty), closed<1>(empty), closed<2>(empty), closed<3>(empty)};
    for (Set known = 0;;) {
      Set found = board.theirs;
#pragma GCC unroll 4
      for (int way = 0; way < 4; ++way) found &= safe[way] | (known << G::kSteps[way]) | (known >> G::kSteps[way]);
      if (found == known) return known;
      known = found;
    }
  }

  /// Adds up the rows of 16 numbers that begin at `starts`.
  [[nodiscard]] static std::array<std::int16_t, 16> sum_of(const std::int8_t* rows, const auto& starts) {
    std::array<std::int16_t, 16> sums{};
    for (const auto start : starts) {
      const std::int8_t* const row = rows + start;
      for (int i = 0; i < 16; ++i) sums[i] = static_cast<std::int16_t>(sums[i] + row[i]);
    }
    return sums;
  }

 private:
  /// The cells just past each run of their discs that begins at one of mine.
  template <int Way>
  [[nodiscard]] static Set reach(Board board) {
    constexpr int kStep = G::kSteps[Way];
    const Set through = board.theirs & G::kInner[Way];
    const Set pairs = through & (through << kStep);
    Set up = through & (board.mine << kStep);
    Set down = through & (board.mine >> kStep);
    up |= through & (up << kStep);
    down |= through & (down >> kStep);
#pragma GCC unroll 4
    for (int length = 2; length < Size - 2; length += 2) {
      up |= pairs & (up << (2 * kStep));
      down |= (pairs >> kStep) & (down >> (2 * kStep));
    }
    return (up << kStep) | (down >> kStep);
  }

  /// The cells that cannot be flipped along this way: those of full lines, and the ends of all lines.
  template <int Way>
  [[nodiscard]] static Set closed(Set empty) {
    constexpr int kStep = G::kSteps[Way];
    Set up = empty;
    Set down = empty;
#pragma GCC unroll 8
    for (int length = 0; length < Size - 2; ++length) {
      up |= (up << kStep) & G::kInner[Way];
      down |= (down >> kStep) & G::kInner[Way];
    }
    return ~((up | down) & G::kInner[Way]);
  }
};

}  // namespace parlour::othello
