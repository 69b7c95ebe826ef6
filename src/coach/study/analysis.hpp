// The value of every move worth naming, looked at ever more deeply.
#pragma once

#include <algorithm>

#include "engine/judgement.hpp"
#include "game/position.hpp"

namespace parlour {

struct Analysis {
  std::vector<Advice> moves;  ///< Best first: every legal move, or in Gomoku the best eight.
  int depth = 0;

  [[nodiscard]] bool proved() const { return std::ranges::all_of(moves, &Advice::proved); }
};

/// Deepens until all is proved, or the depth, time or stop of `limits` ends it. `report` is told of each finished
/// depth, and the last is returned. The first is always finished. `position` is not over.
Analysis analyse(Engine& engine, const Position& position, const SearchLimits& limits,
                 const std::function<void(const Analysis&)>& report = {});

}  // namespace parlour
