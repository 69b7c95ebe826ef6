// Bare lists of stones, as Yixin and older Renju programs save them: .pos and .sav. Read only.
#pragma once

#include "formats/found.hpp"

namespace parlour::formats {

/// A .pos file is a count and a byte for each stone, with no sign of its own. So it takes that extension, or else the
/// exact length and a first stone on the centre.
[[nodiscard]] bool is_pos(std::string_view bytes, std::string_view extension);
void read_pos(std::string_view bytes, Found& found);

/// A .sav file begins with three lines of a number each: the board's height and width, and the count of stones.
[[nodiscard]] bool is_sav(std::string_view text);
/// Throws InputError.
void read_sav(std::string_view text, Found& found);

}  // namespace parlour::formats
