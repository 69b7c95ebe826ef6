// All that a record holds beside its setup, players and main line: variations, notes and details, as JSON.
#pragma once

#include <string>
#include <string_view>

#include "game/record.hpp"

namespace parlour {

/// One compact object, with the keys that docs/files.md describes. Empty for a record that has nothing of the kind.
[[nodiscard]] std::string write_annotations(const Record& record);

/// Onto a record that has its main line, and nothing else. Empty text adds nothing. Throws InputError.
void read_annotations(std::string_view text, Record& record);

}  // namespace parlour
