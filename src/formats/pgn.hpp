// PGN: its tags, its comments and variations among the moves, and PlayOK's dialect of it.
#pragma once

#include "formats/found.hpp"
#include "formats/move_line.hpp"
#include "rules/diagram.hpp"

namespace parlour::formats {

struct Tag {
  std::string name;  ///< As written.
  std::string value;
};

struct Tags {
  std::vector<Tag> all;

  /// By its name in lower case.
  [[nodiscard]] std::optional<std::string> find(std::string_view name) const;
  [[nodiscard]] std::string operator[](std::string_view name) const { return find(name).value_or(""); }
};

/// Removes [Black "Ann"] from the start of `line`.
[[nodiscard]] std::optional<Tag> take_tag(std::string_view& line);
[[nodiscard]] std::string tag_line(std::string_view name, std::string_view value);

/// The board in Edax's FEN tag. Throws InputError.
[[nodiscard]] Diagram read_fen(std::string_view fen);

/// Gives a record that has its game and setup all else that the tags and the moves say. Throws InputError.
void read_pgn(const Tags& tags, const MoveLine& moves, Found& found);

/// Whether a carried property survives in PGN.
[[nodiscard]] bool pgn_holds(std::string_view property, bool at_root);

/// `record` has its players by colour. `setup` holds the options that differ from the game's defaults.
[[nodiscard]] std::string write_pgn(const Record& record, const Options& setup);

}  // namespace parlour::formats
