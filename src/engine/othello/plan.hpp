// What a level and its limits ask of the search.
#pragma once

#include "engine/othello/search/analysis.hpp"
#include "engine/search.hpp"
#include "rules/othello/position.hpp"

namespace parlour::othello {

struct Plan {
  Request request;  ///< If the side to move must pass, it is about the position after that.
  bool passes = false;
  std::size_t table_bytes = 0;
  Score liking = 0;  ///< The part of the margin that goes to a move for being to the level's taste.
};

/// To play: the request's margin is how far behind the best a move may seem and still be chosen.
[[nodiscard]] Plan plan_to_play(const Position& position, const SearchLimits& limits);
[[nodiscard]] Plan plan_to_judge(const Position& position, const SearchLimits& limits);
[[nodiscard]] Plan plan_to_solve(const Position& position, const SearchLimits& limits);

}  // namespace parlour::othello
