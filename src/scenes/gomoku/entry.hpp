// Gomoku's row of the catalogue: its art, its tile and its rules in words.
#pragma once

#include "scenes/catalogue.hpp"

namespace parlour::scenes {

[[nodiscard]] SceneEntry gomoku_entry();

}  // namespace parlour::scenes
