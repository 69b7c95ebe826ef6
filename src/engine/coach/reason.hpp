// Why one move is worse than another, as a value: its kind, a sentence, and what to show on the board for each.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/phrase.hpp"
#include "rules/board.hpp"

namespace parlour {

/// Its values are in kinds.hpp. Files and the database hold the code, never the number.
enum class ReasonKind : std::uint8_t;

[[nodiscard]] std::string_view code_of(ReasonKind kind);
[[nodiscard]] std::optional<ReasonKind> kind_with_code(std::string_view code);
/// As a habit: "Opening the board".
[[nodiscard]] Message title_of(ReasonKind kind);
/// What follows a move's name: "opens the board".
[[nodiscard]] Message deed_of(ReasonKind kind);
/// The idea behind it, in a few sentences.
[[nodiscard]] Message lesson_of(ReasonKind kind);

/// What to look at in one of the two lines.
struct Exhibit {
  std::size_t moves = 1;  ///< The board is shown after so many moves of the line. Several are numbered.
  std::vector<Cell> cells{};
  Phrase caption{};  ///< A word or two, such as "10 replies".

  bool operator==(const Exhibit&) const = default;
};

struct Reason {
  ReasonKind kind;
  Phrase sentence;  ///< It does not name the better move.
  Exhibit played{};
  Exhibit better{};

  /// Those that it points at: what went wrong, or else what was missed.
  [[nodiscard]] const std::vector<Cell>& cells() const { return played.cells.empty() ? better.cells : played.cells; }
  bool operator==(const Reason&) const = default;
};

}  // namespace parlour
