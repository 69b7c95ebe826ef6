// Mark Glickman's Glicko-2 rating system.
#pragma once

#include <span>

namespace parlour {

struct Glicko {
  double rating;
  double deviation = 350;
  double volatility = 0.06;

  struct Game {
    double rating;  ///< The opponent's, like the deviation.
    double deviation;
    double score;  ///< 1, a half or 0.
  };

  /// After one rating period, which has at least one game.
  [[nodiscard]] Glicko after(std::span<const Game> games) const;
};

/// The share of the points that a player can expect who is rated `lead` above the opponent.
[[nodiscard]] double expected_score(double lead);

}  // namespace parlour
