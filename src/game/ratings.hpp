// How strong the computer is at each strength, and which strength is a fair match. docs/ratings.md has the method.
#pragma once

#include "engine/level.hpp"
#include "rules/game_info.hpp"

namespace parlour {

/// Nobody is rated lower, though the fair match can play more gently still.
inline constexpr int kLowestRating = 100;

[[nodiscard]] int rating_of(const GameId& game, Strength strength);
/// The inverse, as far as the strengths reach.
[[nodiscard]] Strength strength_rated(const GameId& game, double rating);

/// Follows a player from game to game, in long strides while the results go one way and short ones once they alternate.
class FairMatch {
 public:
  explicit FairMatch(GameId game);

  /// The player has scored 1, a half or 0 against the computer at this strength.
  void add(Strength against, double score);
  [[nodiscard]] Strength strength() const { return strength_rated(game_, rating_); }

 private:
  GameId game_;
  double rating_;
  double stride_;  ///< What a wholly unexpected result is worth.
  int run_ = 0;    ///< Telling results in a row: wins count up, and losses down.
};

}  // namespace parlour
