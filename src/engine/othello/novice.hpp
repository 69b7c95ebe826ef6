// Levels 1 and 2, which believe what every beginner does: that more discs are better.
#pragma once

#include "engine/search.hpp"
#include "rules/othello/position.hpp"

namespace parlour::othello {

/// Likes a move that turns many discs, and an edge or a corner, and never asks what the reply will be.
[[nodiscard]] SearchResult play_on_impulse(const Position& position, const SearchLimits& limits);

/// Alpha-beta minimax on the disc count, a few moves deep. Of equal moves, it plays one that is to its taste.
[[nodiscard]] SearchResult play_for_discs(const Position& position, const SearchLimits& limits);

}  // namespace parlour::othello
