// How a player's recent games compare with those before: accuracy by phase, and the kinds of mistake that cost most.
#pragma once

#include "store/reviews.hpp"

namespace parlour {

struct Habit {
  ReasonKind kind;
  double cost;                   ///< A share of the game's point, for each recent game.
  std::optional<double> before;  ///< The same for the earlier games, if there are enough to compare.
};

struct Habits {
  std::size_t games = 0;  ///< The recent ones.
  std::array<Accuracy, kPhases> phases{};
  std::array<Accuracy, kPhases> phases_before{};
  std::vector<Habit> costliest{};  ///< The worst first.
};

/// The latest twenty games against the twenty before; of six to forty, the later half against the earlier. `games` are
/// oldest first.
[[nodiscard]] Habits habits_of(std::span<const store::Graded> games);

}  // namespace parlour
