// The keys of every board game, for F1.
#pragma once

#include "scenes/catalogue.hpp"

namespace parlour::scenes {

/// `own` are the game's extra ones.
[[nodiscard]] inline std::vector<KeyHelp> board_keys(std::vector<KeyHelp> own = {}) {
  own.insert(own.begin(), {{tr("Arrows, Enter"), tr("Move the cursor, and place")},
                           {tr("A cell, Enter"), tr("Place there, such as b2")},
                           {"Ctrl+Z, Ctrl+Y", tr("Undo, redo")},
                           {"Ctrl+H, Ctrl+R", tr("Hint, review")},
                           {"Ctrl+G", tr("Resign")}});
  return own;
}

}  // namespace parlour::scenes
