#include "game/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "game/glicko.hpp"

namespace parlour {
namespace {

struct Measured {
  int steps;
  int rating;
};

// As bench-ratings prints them. Both columns rise.
constexpr auto kOthelloRatings = std::to_array<Measured>({{50, 100}, {100, 330}, {700, 1700}, {800, 2800}});
constexpr auto kGomokuRatings = std::to_array<Measured>({{0, 100}, {100, 200}, {200, 900}, {700, 2300}, {800, 3200}});
constexpr auto kMinimaxRatings = std::to_array<Measured>({{0, 200}, {100, 450}, {800, 1000}});

std::span<const Measured> measured(const GameId& game) {
  if (game.name == "othello") return kOthelloRatings;
  if (game.name == "gomoku") return kGomokuRatings;
  return kMinimaxRatings;
}

/// By a straight line between the two nearest rows.
int read_across(std::span<const Measured> rows, double value, int Measured::*from, int Measured::*to) {
  const auto above = std::ranges::lower_bound(rows.begin() + 1, rows.end() - 1, value, {}, from);
  const Measured low = above[-1];
  const Measured high = *above;
  const double share = std::clamp((value - low.*from) / (high.*from - low.*from), 0.0, 1.0);
  return static_cast<int>(std::lround(std::lerp(low.*to, high.*to, share)));
}

constexpr double kLongestStride = 600;
constexpr double kShortestStride = 100;

}  // namespace

int rating_of(const GameId& game, Strength strength) {
  return read_across(measured(game), strength.steps, &Measured::steps, &Measured::rating);
}

Strength strength_rated(const GameId& game, double rating) {
  return Strength(read_across(measured(game), rating, &Measured::rating, &Measured::steps));
}

FairMatch::FairMatch(GameId game)
    : game_(std::move(game)), rating_(rating_of(game_, kWeakest)), stride_(kLongestStride) {}

void FairMatch::add(Strength against, double score) {
  constexpr double kTelling = 0.25;
  constexpr int kTrend = 4;
  const double surprise = score - expected_score(rating_ - rating_of(game_, against));
  if (std::abs(surprise) >= kTelling) {
    const int way = surprise > 0 ? 1 : -1;
    const bool turned = run_ * way < 0;
    run_ = turned ? way : run_ + way;
    stride_ = std::clamp(stride_ * (turned                     ? 0.75
                                    : std::abs(run_) >= kTrend ? 1.4
                                                               : 1),
                         kShortestStride, kLongestStride);
  }
  const std::span<const Measured> rows = measured(game_);
  rating_ = std::clamp<double>(rating_ + stride_ * surprise, rows.front().rating, rows.back().rating);
}

}  // namespace parlour
