// The household's games nights: the cup, and the next game of one.
#pragma once

#include "game/night.hpp"
#include "library/library.hpp"

namespace parlour {

/// The last game of each night that is over, newest first. Whoever won the first of them holds the cup.
[[nodiscard]] std::vector<Record> past_nights(Library& library, store::Page page);

/// The night with the simple rules at cards, if betting is kept from any of its players.
[[nodiscard]] Night fit_for_all(Library& library, Night night);

}  // namespace parlour
