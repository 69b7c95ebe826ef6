// All that a record holds beside its setup, players and main line: variations, notes and details, as JSON.
#pragma once

#include <string>
#include <string_view>

#include "formats/found.hpp"
#include "formats/json_value.hpp"

namespace parlour {

/// One compact object, with the keys that docs/files.md describes. Empty for a record that has nothing of the kind.
[[nodiscard]] std::string write_annotations(const Record& record);

/// Onto a record that has its main line, and nothing else. Empty text adds nothing. Throws InputError.
void read_annotations(std::string_view text, Record& record);

namespace formats {

/// The same as members of a game's own object, each as "key":value.
[[nodiscard]] std::vector<std::string> annotation_members(const Record& record);
void read_annotation_members(JsonValue game, Found& found);

}  // namespace formats
}  // namespace parlour
