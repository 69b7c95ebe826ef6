// The kind of move that each level is fond of, which is its character's style.
#pragma once

#include "engine/search.hpp"
#include "rules/othello/position.hpp"

namespace parlour::othello {

/// The legal moves that are to the level's taste.
[[nodiscard]] CellSet liked_moves(const Position& position, Level level);

/// The same, unless the limits ask for plain play.
[[nodiscard]] inline CellSet liked_moves(const Position& position, const SearchLimits& limits) {
  return limits.has_taste() ? liked_moves(position, limits.level) : 0;
}

}  // namespace parlour::othello
