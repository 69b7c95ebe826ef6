// Blackjack's row of the catalogue: its table, its tile and its rules in words.
#pragma once

#include "scenes/catalogue.hpp"

namespace parlour::scenes {

[[nodiscard]] SceneEntry blackjack_entry();

}  // namespace parlour::scenes
