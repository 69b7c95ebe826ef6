// The keys of every board game, for F1.
#pragma once

#include "scenes/catalogue.hpp"

namespace parlour::scenes {

/// `own` are the game's extra ones.
[[nodiscard]] inline std::vector<KeyHelp> board_keys(std::vector<KeyHelp> own = {}) {
  own.insert(own.begin(), {{"Arrows, Enter", "Move the cursor, and place"},
                           {"A cell, Enter", "Place there, such as b2"},
                           {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
                           {"Ctrl+H, Ctrl+R", "Hint, review"}});
  return own;
}

}  // namespace parlour::scenes
