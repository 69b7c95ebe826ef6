// How many discs the very last move of a game turns. The board is full, so each line is known from the mover's
// discs alone, and fits in a byte that indexes a table.
#pragma once

#include "engine/othello/board/geometry.hpp"

namespace parlour::othello {

/// By the place of the empty cell in its line, and the mover's discs in that line.
inline constexpr std::array<std::array<std::uint8_t, 256>, 8> kTurnedInLine = [] {
  std::array<std::array<std::uint8_t, 256>, 8> turned{};
  for (unsigned at = 0; at < 8; ++at) {
    for (unsigned mine = 0; mine < 256; ++mine) {
      const auto above = static_cast<std::uint8_t>(mine >> (at + 1));
      const auto below = static_cast<std::uint8_t>(mine << (8 - at));
      turned[at][mine] = static_cast<std::uint8_t>((above != 0 ? std::countr_zero(above) : 0) +
                                                   (below != 0 ? std::countl_zero(below) : 0));
    }
  }
  return turned;
}();

/// Every cell but `square` holds a disc. `K` is a kernel.
template <class K>
[[nodiscard, gnu::always_inline]] inline int turned_by_last_move(typename K::Set mine, Square square) {
  if constexpr (K::kSize > 8) {
    return count(K::flips({mine, K::kAll & ~mine & ~K::only(square)}, square));
  } else {
    const unsigned column = static_cast<unsigned>(square) % 8;
    const unsigned row = static_cast<unsigned>(square) / 8;
    const auto& rays = K::kRays[place(square)];
    // Multiplying gathers one bit from each row in the top byte.
    const auto diagonal = [&](int way) {
      return ((mine & (rays.up[way] | rays.down[way])) * 0x0101010101010101U) >> 56U;
    };
    const std::uint64_t down = (((mine >> column) & 0x0101010101010101U) * 0x0102040810204080U) >> 56U;
    const auto& by_column = kTurnedInLine[column];
    return by_column[(mine >> (8 * row)) & 0xFFU] + by_column[diagonal(2)] + by_column[diagonal(3)] +
           kTurnedInLine[row][down];
  }
}

}  // namespace parlour::othello
