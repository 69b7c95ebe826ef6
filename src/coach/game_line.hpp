// A board game as one line of text, for puzzles and stored analyses: game, options and moves, with tabs between.
#pragma once

#include <span>

#include "game/record.hpp"
#include "rules/notation.hpp"

namespace parlour {

[[nodiscard]] std::string game_line(const Record& record);
/// From those three fields. The record is not checked.
[[nodiscard]] Record from_game_line(std::span<const std::string> fields);

/// Empty fields are kept.
[[nodiscard]] std::vector<std::string> tab_fields(std::string_view line);

/// A short name for a text, the same in every release (64-bit FNV-1a).
[[nodiscard]] std::string fingerprint(std::string_view text);

[[nodiscard]] std::string line_text(std::span<const Move> line, const Notation& notation);

}  // namespace parlour
