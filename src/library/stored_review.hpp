// Analyses among the stored settings, so that a review opens at once the next time. They are a cache: one that is
// missing or cannot be read is worked out again.
#pragma once

#include "coach/review.hpp"
#include "library/library.hpp"

namespace parlour {

/// The section that holds the analysis of the game which `identity` spells out.
[[nodiscard]] std::string analysis_section(std::string_view identity);

[[nodiscard]] Judgements stored_judgements(Library& library, const BoardGame& game);
void store_judgements(Library& library, const BoardGame& game, const Judgements& judgements);

}  // namespace parlour
