// The names that Parlour itself gives to unnamed players. They are stored in English, so that a player's games stay
// together when the language changes, and are translated only to be shown.
#pragma once

#include <string>

#include "ui/stage.hpp"

namespace parlour::scenes {

/// "You", "Player 2" and their like as phrases; any other name as it is.
[[nodiscard]] Phrase shown_name(const std::string& listed);

/// The reverse, for what is typed into a search.
[[nodiscard]] std::string name_to_find(const ui::Stage& stage, const std::string& typed);

}  // namespace parlour::scenes
