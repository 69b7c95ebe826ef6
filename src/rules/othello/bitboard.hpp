// Othello's moves and flips on bitboards that hold every size up to 10 x 10.
#pragma once

#include <bit>
#include <cstdint>

#include "rules/board.hpp"

namespace parlour::othello {

/// One bit a cell, eleven bits a row. The eleventh column is always empty, so no shift wraps round an edge.
__extension__ using CellSet = unsigned __int128;
inline constexpr int kStride = 11;

[[nodiscard]] constexpr CellSet bit(Cell cell) { return CellSet{1} << (cell.row * kStride + cell.column); }

[[nodiscard]] constexpr int count(CellSet set) {
  return std::popcount(static_cast<std::uint64_t>(set)) + std::popcount(static_cast<std::uint64_t>(set >> 64U));
}

/// The first cell, in reading order, of a set that is not empty.
[[nodiscard]] constexpr Cell first_cell(CellSet set) {
  const auto low = static_cast<std::uint64_t>(set);
  const int place = low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<std::uint64_t>(set >> 64U));
  return {place % kStride, place / kStride};
}

[[nodiscard]] constexpr CellSet whole_board(int size) {
  CellSet set = 0;
  for (int row = 0; row < size; ++row) set |= ((CellSet{1} << size) - 1) << (row * kStride);
  return set;
}

/// The cells of `empty` on which the owner of `mine` would turn a disc.
[[nodiscard]] CellSet playable(CellSet mine, CellSet theirs, CellSet empty);

/// The discs that the owner of `mine` would turn by playing on `cell`; none means that the move is illegal.
[[nodiscard]] CellSet flips(CellSet mine, CellSet theirs, CellSet cell);

}  // namespace parlour::othello
