#include "game/ratings.hpp"

#include <cmath>

#include "base/random.hpp"
#include "game/glicko.hpp"
#include "support/catch.hpp"

namespace parlour {
namespace {

/// The share of the points that many players of this rating take from the fair match in their games 16 to 40.
double settled_score(const GameId& game, double rating, double gain_a_game = 0) {
  constexpr int kPlayers = 200;
  Random random(Seed{17});
  int wins = 0;
  for (int player = 0; player < kPlayers; ++player) {
    FairMatch match(game);
    for (int number = 1; number <= 40; ++number) {
      const double lead = rating + gain_a_game * number - rating_of(game, match.strength());
      const bool won = random.fraction() < 1 / (1 + std::pow(10, -lead / 400));
      match.add(match.strength(), won ? 1 : 0);
      wins += won && number >= 16 ? 1 : 0;
    }
  }
  return wins / (25.0 * kPlayers);
}

}  // namespace

TEST_CASE("Glickman's worked example comes out as published") {
  const std::array<Glicko::Game, 3> period{{{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}}};
  const Glicko after = Glicko{1500, 200, 0.06}.after(period);
  CHECK(after.rating == Approx(1464.06).margin(0.02));
  CHECK(after.deviation == Approx(151.52).margin(0.01));
  CHECK(after.volatility == Approx(0.05999).margin(0.00001));
}

TEST_CASE("a rating rises with the strength, and leads back to it") {
  const GameId game{GENERATE("othello", "gomoku", "tictactoe")};
  CHECK(rating_of(game, Strength(0)) >= kLowestRating);
  for (int steps = 100; steps < 800; ++steps) {
    const int rating = rating_of(game, Strength(steps));
    CHECK(rating_of(game, Strength(steps + 1)) >= rating);
    CHECK(rating_of(game, strength_rated(game, rating)) == rating);
  }
  CHECK(strength_rated(game, 9000) == Strength(kStrongest));
  CHECK(strength_rated(game, -500) < Strength(kWeakest));
}

TEST_CASE("players of every strength win about half of their fair matches") {
  const GameId game{GENERATE("othello", "gomoku", "tictactoe")};
  const int steps = GENERATE(100, 450, 750);
  CAPTURE(game.name, steps);
  CHECK(settled_score(game, rating_of(game, Strength(steps))) == Approx(0.5).margin(0.1));
}

TEST_CASE("the fair match keeps up with a player who is learning fast") {
  CHECK(settled_score({"othello"}, 400, 10) == Approx(0.5).margin(0.1));
}

}  // namespace parlour
