// SGF, for Othello (GM[2]) and Gomoku (GM[4]).
#pragma once

#include <string>

#include "formats/found.hpp"
#include "formats/game_tree.hpp"

namespace parlour::formats {

/// `record` has only placements and passes, and its players are by colour.
[[nodiscard]] std::string write_sgf(const Record& record);

/// Throws InputError.
void read_sgf(const GameTree& tree, const Overrule& overrule, Found& found);

}  // namespace parlour::formats
