#include "game/glicko.hpp"

#include <cmath>
#include <numbers>

namespace parlour {
namespace {

constexpr double kRatingScale = 400 / std::numbers::ln10;
constexpr double kTau = 0.5;  ///< How fast the volatility may change.

constexpr double squared(double number) { return number * number; }

/// Step 5 of the paper: the root of its function f, by the Illinois method.
double next_volatility(double volatility, double phi, double variance, double delta) {
  constexpr double kTolerance = 1e-6;
  const double start = std::log(squared(volatility));
  const double excess = squared(delta) - squared(phi) - variance;
  const auto f = [&](double x) {
    const double grown = std::exp(x);
    return grown * (excess - grown) / (2 * squared(squared(phi) + variance + grown)) - (x - start) / squared(kTau);
  };
  double a = start;
  double b = excess > 0 ? std::log(excess) : start - kTau;
  double at_a = f(a);
  double at_b = f(b);
  while (excess <= 0 && at_b < 0) at_b = f(b -= kTau);
  while (std::abs(b - a) > kTolerance) {
    const double c = a + (a - b) * at_a / (at_b - at_a);
    const double at_c = f(c);
    const bool crossed = at_c * at_b <= 0;
    a = crossed ? b : a;
    at_a = crossed ? at_b : at_a / 2;
    b = c;
    at_b = at_c;
  }
  return std::exp(a / 2);
}

}  // namespace

double expected_score(double lead) { return 1 / (1 + std::exp(-lead / kRatingScale)); }

Glicko Glicko::after(std::span<const Game> games) const {
  double information = 0;
  double surprise = 0;
  for (const Game& game : games) {
    const double weight = 1 / std::sqrt(1 + 3 * squared(game.deviation / kRatingScale / std::numbers::pi));
    const double expected = expected_score(weight * (rating - game.rating));
    information += squared(weight) * expected * (1 - expected);
    surprise += weight * (game.score - expected);
  }
  const double phi = deviation / kRatingScale;
  const double sigma = next_volatility(volatility, phi, 1 / information, surprise / information);
  const double spread = 1 / (1 / (squared(phi) + squared(sigma)) + information);
  return {rating + kRatingScale * spread * surprise, kRatingScale * std::sqrt(spread), sigma};
}

}  // namespace parlour
