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

// From bench-ratings, to the nearest ten: docs/ratings.md has the runs. Both columns rise.
constexpr auto kOthelloRatings = std::to_array<Measured>({{0, -170},
                                                          {50, 30},
                                                          {75, 100},
                                                          {100, 230},
                                                          {200, 540},
                                                          {300, 890},
                                                          {400, 1050},
                                                          {500, 1240},
                                                          {600, 1560},
                                                          {700, 1890},
                                                          {720, 2050},
                                                          {745, 2150},
                                                          {752, 2480},
                                                          {760, 2660},
                                                          {775, 2960},
                                                          {800, 3150}});
constexpr auto kGomokuRatings = std::to_array<Measured>({{0, 100},
                                                         {100, 420},
                                                         {105, 630},
                                                         {115, 820},
                                                         {130, 1020},
                                                         {150, 1200},
                                                         {175, 1490},
                                                         {200, 1760},
                                                         {300, 2010},
                                                         {400, 2220},
                                                         {500, 2450},
                                                         {600, 2660},
                                                         {700, 2910},
                                                         {712, 3070},
                                                         {725, 3300},
                                                         {750, 3490},
                                                         {775, 3680},
                                                         {800, 3920}});
constexpr auto kMinimaxRatings = std::to_array<Measured>(
    {{0, 100}, {100, 280}, {200, 440}, {300, 520}, {400, 620}, {500, 690}, {600, 730}, {700, 780}, {800, 930}});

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

int measured_rating(const GameId& game, Strength strength) {
  return read_across(measured(game), strength.steps, &Measured::steps, &Measured::rating);
}

constexpr double kShortestStride = 100;

/// Eight wins cross the whole ladder.
double longest_stride(const GameId& game) {
  return (measured(game).back().rating - measured(game).front().rating) / 4.0;
}

}  // namespace

int rating_of(const GameId& game, Strength strength) {
  return std::max(measured_rating(game, strength), kLowestRating);
}

Strength strength_rated(const GameId& game, double rating) {
  return Strength(read_across(measured(game), rating, &Measured::rating, &Measured::steps));
}

FairMatch::FairMatch(GameId game)
    : game_(std::move(game)), rating_(rating_of(game_, kWeakest)), stride_(longest_stride(game_)) {}

void FairMatch::add(Strength against, double score) {
  constexpr double kTelling = 0.25;
  constexpr int kTrend = 4;
  const double surprise = score - expected_score(rating_ - measured_rating(game_, against));
  if (std::abs(surprise) >= kTelling) {
    const int way = surprise > 0 ? 1 : -1;
    const bool turned = run_ * way < 0;
    run_ = turned ? way : run_ + way;
    stride_ = std::clamp(stride_ * (turned                     ? 0.75
                                    : std::abs(run_) >= kTrend ? 1.4
                                                               : 1),
                         kShortestStride, longest_stride(game_));
  }
  const std::span<const Measured> rows = measured(game_);
  rating_ = std::clamp<double>(rating_ + stride_ * surprise, rows.front().rating, rows.back().rating);
}

}  // namespace parlour
