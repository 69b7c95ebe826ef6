// Sides and moves as a person reads them, in their language.
#pragma once

#include <span>

#include "rules/notation.hpp"

namespace parlour {

/// "Black", "X".
[[nodiscard]] Phrase side_title(Side side, const Notation& notation);

/// A cell as it is, and a pass or an opening's choice in words.
[[nodiscard]] Phrase move_in_words(Move move, const Notation& notation);
[[nodiscard]] Phrase line_in_words(std::span<const Move> line, const Notation& notation);

}  // namespace parlour
