// One line of a transcript: telling moves from titles, and finding them among numbers, comments and results.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::formats {

struct Dialect {
  bool tagged = false;   ///< PGN's tags came first, so brackets, semicolons and glyphs mean what they mean there.
  bool choices = false;  ///< "black", "white" and "add" are the moves of an opening.
};

/// What stands among the moves and is none.
struct Aside {
  /// What is Bracketed is a variation or a comment. A Slot is "--", "-", "black" or "white", in a move's place.
  enum Kind : std::uint8_t { Comment, Bracketed, Glyph, Slot };

  Kind kind;
  std::size_t after;      ///< So many moves.
  std::string_view text;  ///< A part of the line that was read.
};

struct MoveLine {
  Dialect dialect{};
  /// In lower case. A word among them that is no move is kept, so that the replay can name it.
  std::vector<std::string> moves{};
  std::vector<Aside> asides{};
  std::optional<int> number{};  ///< The move number that opens the line.
  std::string result{};         ///< PGN's closing "1-0", "0-1" or "1/2-1/2".
  std::size_t cells = 0;
  std::size_t passes = 0;
  std::size_t strays = 0;  ///< Words in `moves` that are no moves.
  std::size_t words = 0;   ///< Those before the first move or after the last, which were dropped.
  bool opens_with_move = false;
  bool unclosed = false;  ///< It ends inside a comment or a variation.

  /// False for a title or a remark.
  [[nodiscard]] bool holds_moves(bool game_has_begun) const;
  /// A short word or two: among moves, more likely a mistyped one than a title.
  [[nodiscard]] bool may_be_slip() const;
  /// The next line of the same game.
  void append(MoveLine more);
};

[[nodiscard]] MoveLine read_move_line(std::string_view line, Dialect dialect);

/// Whether `line` begins as [Black "Ann"] does.
[[nodiscard]] bool begins_with_tag(std::string_view line);

/// Where the comment or variation that opens at `open` is closed, or npos.
[[nodiscard]] std::size_t end_of_aside(std::string_view text, std::size_t open);

/// The longest run of moves in the path, query or fragment of a link.
[[nodiscard]] MoveLine read_link(std::string_view link);

}  // namespace parlour::formats
