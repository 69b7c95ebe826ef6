// The board as the engine sees it: two sets of bits, and the fixed sets of each size. Up to 8 x 8 a set is one word.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

#include "rules/othello/bitboard.hpp"

namespace parlour::othello {

/// The place of a cell's bit.
enum class Square : std::uint8_t { None = 127 };
[[nodiscard]] constexpr int place(Square square) { return static_cast<int>(square); }

[[nodiscard]] constexpr int count(std::uint64_t set) { return std::popcount(set); }

/// The lowest square of a set that is not empty.
[[nodiscard]] constexpr Square first(std::uint64_t set) { return static_cast<Square>(std::countr_zero(set)); }
[[nodiscard]] constexpr Square first(CellSet set) {
  const auto low = static_cast<std::uint64_t>(set);
  return low != 0 ? first(low) : static_cast<Square>(64 + place(first(static_cast<std::uint64_t>(set >> 64U))));
}

/// The highest square of a set that is not empty.
[[nodiscard]] constexpr Square last(std::uint64_t set) { return static_cast<Square>(63 - std::countl_zero(set)); }
[[nodiscard]] constexpr Square last(CellSet set) {
  const auto high = static_cast<std::uint64_t>(set >> 64U);
  return high != 0 ? static_cast<Square>(64 + place(last(high))) : last(static_cast<std::uint64_t>(set));
}

/// The members of `set` that are `liked`, or all of them if none is.
template <class Set>
[[nodiscard]] constexpr Set preferring(Set set, Set liked) {
  return set & (liked | (Set{0} - static_cast<Set>((set & liked) == 0)));
}

/// A position from the point of view of the side to move.
template <class Set>
struct Discs {
  Set mine = 0;
  Set theirs = 0;

  [[nodiscard]] constexpr Discs passed() const { return {theirs, mine}; }
  [[nodiscard]] constexpr Discs after(Square square, Set flipped) const {
    return {theirs ^ flipped, mine ^ flipped ^ (Set{1} << place(square))};
  }
  bool operator==(const Discs&) const = default;
};

template <int Size>
struct Geometry {
  using Set = std::conditional_t<(Size <= 8), std::uint64_t, CellSet>;
  using Board = Discs<Set>;

  static constexpr int kSize = Size;
  static constexpr int kArea = Size * Size;
  static constexpr int kRow = Size <= 8 ? 8 : kStride;  ///< Bits from one row to the next.
  static constexpr int kSquares = kRow * Size;

  /// Across, down, and the two diagonals, each as a shift towards the higher bits.
  static constexpr std::array<int, 4> kSteps{1, kRow, kRow - 1, kRow + 1};
  static constexpr std::array<Cell, 4> kHeadings{{{1, 0}, {0, 1}, {-1, 1}, {1, 1}}};

  [[nodiscard]] static constexpr Square square(Cell cell) { return static_cast<Square>(cell.row * kRow + cell.column); }
  [[nodiscard]] static constexpr Cell cell(Square at) { return {place(at) % kRow, place(at) / kRow}; }
  [[nodiscard]] static constexpr Set only(Square at) { return Set{1} << place(at); }

  template <class Test>
  [[nodiscard]] static constexpr Set where(Test test) {
    Set set = 0;
    for (int i = 0; i < kArea; ++i) {
      if (test(i % Size, i / Size)) set |= only(square({i % Size, i / Size}));
    }
    return set;
  }

  [[nodiscard]] static constexpr int from_edge(int line) { return line < Size / 2 ? line : Size - 1 - line; }

  static constexpr Set kAll = where([](int, int) { return true; });
  static constexpr Set kSides = where([](int x, int) { return from_edge(x) == 0; });
  static constexpr Set kEnds = where([](int, int y) { return from_edge(y) == 0; });
  static constexpr Set kCorners = kSides & kEnds;
  static constexpr Set kRim = kSides | kEnds;
  /// The cells that touch a corner diagonally, and along an edge.
  static constexpr Set kXSquares = where([](int x, int y) { return from_edge(x) == 1 && from_edge(y) == 1; });
  static constexpr Set kCSquares = where([](int x, int y) { return from_edge(x) + from_edge(y) == 1; });
  /// For each of kSteps, the cells that have a neighbour on both sides, and so can be flipped along it.
  static constexpr std::array<Set, 4> kInner{kAll & ~kSides, kAll & ~kEnds, kAll & ~kRim, kAll & ~kRim};

  /// The cells in line with a square, for each of kSteps.
  struct alignas(64) Rays {
    std::array<Set, 4> up;
    std::array<Set, 4> down;
  };
  static constexpr std::array<Rays, kSquares> kRays = [] {
    const auto ray = [](Cell from, int across, int down) {
      Set set = 0;
      for (Cell at{from.column + across, from.row + down}; on_board(at, Size);
           at = {at.column + across, at.row + down}) {
        set |= only(square(at));
      }
      return set;
    };
    std::array<Rays, kSquares> rays{};
    for (int i = 0; i < kArea; ++i) {
      const Cell from{i % Size, i / Size};
      for (int way = 0; way < 4; ++way) {
        rays[place(square(from))].up[way] = ray(from, kHeadings[way].column, kHeadings[way].row);
        rays[place(square(from))].down[way] = ray(from, -kHeadings[way].column, -kHeadings[way].row);
      }
    }
    return rays;
  }();

  /// The quarter of the board that holds each square.
  static constexpr std::array<Set, kSquares> kQuadrant = [] {
    const Set left = where([](int x, int) { return x < Size / 2; });
    const Set top = where([](int, int y) { return y < Size / 2; });
    std::array<Set, kSquares> quadrant{};
    for (int i = 0; i < kSquares; ++i) {
      quadrant[i] = kAll & (i % kRow < Size / 2 ? left : ~left) & (i / kRow < Size / 2 ? top : ~top);
    }
    return quadrant;
  }();

  [[nodiscard]] static constexpr Set empty(Board board) { return kAll & ~(board.mine | board.theirs); }

  /// The cells of `set` and all that touch them.
  [[nodiscard]] static constexpr Set around(Set set) {
    constexpr Set kLeft = where([](int x, int) { return x == 0; });
    const Set wide = set | ((set << 1U) & ~kLeft) | ((set & ~kLeft) >> 1U);
    return (wide | (wide << kRow) | (wide >> kRow)) & kAll;
  }

  /// The quadrants with an odd number of empty cells: whoever moves into one can hope for its last cell too.
  [[nodiscard]] static constexpr Set odd_quadrants(Set empties) {
    Set odd = 0;
    for (const Cell corner : {Cell{0, 0}, Cell{Size - 1, 0}, Cell{0, Size - 1}, Cell{Size - 1, Size - 1}}) {
      const Set quadrant = kQuadrant[place(square(corner))];
      odd |= quadrant & (Set{0} - static_cast<Set>(count(empties & quadrant) & 1));
    }
    return odd;
  }

  /// The mover's disc difference in a finished game, empty cells going to the winner.
  [[nodiscard]] static constexpr int final_score(Board board) {
    const int mine = count(board.mine);
    const int theirs = count(board.theirs);
    if (mine == theirs) return 0;
    return mine > theirs ? kArea - 2 * theirs : 2 * mine - kArea;
  }

  /// From the layout of the rules.
  [[nodiscard]] static constexpr Board packed(Discs<CellSet> discs) {
    Board board;
    for (int row = 0; row < Size; ++row) {
      constexpr CellSet kOneRow = (1U << Size) - 1;
      board.mine |= static_cast<Set>((discs.mine >> (row * kStride)) & kOneRow) << (row * kRow);
      board.theirs |= static_cast<Set>((discs.theirs >> (row * kStride)) & kOneRow) << (row * kRow);
    }
    return board;
  }
};

}  // namespace parlour::othello
