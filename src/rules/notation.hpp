// Cells and moves as text, in both directions.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/board.hpp"

namespace parlour {

enum class RowNumbers : std::uint8_t { FromTop, FromBottom, FromZero };

/// More legal moves than this are of no use as a list.
inline constexpr std::size_t kFewEnoughToList = 30;

struct Notation {
  int size;
  RowNumbers rows;
  std::array<std::string_view, 2> sides;  ///< In lower case: "black" and "white", or "x" and "o".

  [[nodiscard]] std::string side(Side which) const { return std::string(sides[index(which)]); }
  [[nodiscard]] int row_number(int row) const;
  [[nodiscard]] static char column_letter(int column) { return static_cast<char>('a' + column); }

  [[nodiscard]] std::string text(Cell cell) const;
  /// A cell, "pass", or an opening's choice: the name of the side taken, "add", a number such as "five", or "offer:g9".
  [[nodiscard]] std::string text(Move move) const;

  /// Reads "f2", "F 2" or "2f", and the words that `text` writes. The cell may lie off the board.
  [[nodiscard]] std::optional<Move> parse(std::string_view typed) const;
};

/// Cuts a list as people write it ("f5 d6", "F5D6", "1. f5, d6", "5 F 6 D") into moves. Whatever is not a move
/// stays as a piece of its own, so that the replay can name it.
[[nodiscard]] std::vector<std::string> split_moves(std::string_view list);

}  // namespace parlour
