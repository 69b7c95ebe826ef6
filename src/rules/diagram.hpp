// A board written out cell by cell: the form of --position, and of a set-up position in a file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/options.hpp"
#include "rules/board.hpp"
#include "rules/game_info.hpp"

namespace parlour {

struct Diagram {
  int size = 0;
  std::vector<std::optional<Side>> cells;  ///< From the top row down.
  Side to_move = Side::First;

  [[nodiscard]] std::optional<Side> at(Cell cell) const { return cells[cell.row * size + cell.column]; }
  [[nodiscard]] int count(Side side) const;
  bool operator==(const Diagram&) const = default;
};

/// Reads the cells as X, O and - or ., then X or O to move. Throws OptionError with the cause.
[[nodiscard]] Diagram parse_diagram(std::string_view text);
[[nodiscard]] std::string to_text(const Diagram& diagram);

/// The rows from the top, of 'X', 'O' and '.'.
[[nodiscard]] std::vector<std::string> rows_of(const Diagram& diagram);

/// The "size" and "position" options, which must agree with each other.
struct BoardStart {
  int size;
  std::optional<Diagram> diagram;

  /// `sizes` lists those allowed, the default first. Throws OptionError.
  [[nodiscard]] static BoardStart from(const Options& options, const std::vector<int>& sizes, const Phrase& allowed);
  [[nodiscard]] Options options() const;
};

/// How a game begins. The moves of a balanced start are drawn by the engine and stored like any others.
enum class Opening : std::uint8_t { Free, Balanced, Swap2, Swap, Pro, LongPro, Taraguchi10, Soosyrv8 };

inline constexpr int kLargestHandicap = 4;
/// The "handicap" option, which is zero if absent. Throws OptionError, also beside any other unusual start.
[[nodiscard]] int handicap_from(const Options& options, Opening opening);
[[nodiscard]] OptionInfo handicap_option(std::string_view help);

}  // namespace parlour
