// What a game of two that has just ended has changed for its players.
#pragma once

#include "game/seats.hpp"
#include "library/careers.hpp"

namespace parlour {

struct RatingChange {
  Seat seat;
  std::optional<int> before;  ///< None at a first rated game.
  int after;
};

struct LadderNews {
  std::vector<RatingChange> ratings{};
  /// Between two people, when one has won their last few games: the handicap to offer for the next.
  std::optional<Handicap> handicap{};

  // For one person against our computer.
  Phrase words{};               ///< A star, why there is none, or a streak.
  std::optional<Level> star{};  ///< The one just earned.
  std::optional<Level> next{};  ///< Another opponent worth meeting now. The fair match needs none.
  int streak = 0;
  store::Tally tally{};  ///< Against this character, this game included.
};

/// `key` is the game's own.
[[nodiscard]] LadderNews ladder_news(Library& library, GameKey key, const Record& record);

}  // namespace parlour
