// A strategy, played through the real rules. No play depends on the bet, so every round is played for one unit and
// summed by the true count at which it was bet: one simulation then serves every ramp.
#pragma once

#include <functional>

#include "engine/blackjack/strategy.hpp"

namespace parlour::blackjack {

/// What a ramp comes to, in units for each round and seat.
struct Simulation {
  std::int64_t rounds = 0;
  double mean = 0;
  double deviation = 0;
  double standard_error = 0;
  double average_bet = 0;

  /// The chance of ever losing `bankroll` units, playing on without end and never changing the ramp.
  [[nodiscard]] double risk_of_ruin(double bankroll) const;
};

struct Returns {
  /// Gains are in tenths of a unit, over all seats. Whole numbers, so that the order of adding cannot matter.
  struct Sums {
    std::int64_t rounds = 0;
    std::int64_t gains = 0;
    std::int64_t squares = 0;

    bool operator==(const Sums&) const = default;
  };

  std::array<Sums, Ramp::kMostSteps> by_step{};
  int seats = 1;

  [[nodiscard]] Simulation under(const Ramp& ramp) const;
  [[nodiscard]] Simulation flat() const { return under({{1}}); }
  bool operator==(const Returns&) const = default;
};

struct SimulationJob {
  Setup setup;  ///< Its chips are left aside: no seat ever runs short.
  Strategy strategy{setup.rules, Standard::Chart};
  Seed seed{};
  std::int64_t rounds = 1;
  int threads = 1;                                 ///< The result does not depend on it.
  std::function<void(const Returns&)> progress{};  ///< Told the sums so far, on the calling thread.
  std::stop_token stop{};                          ///< Once stopped, the answer has fewer rounds.
};

[[nodiscard]] Returns simulate(const SimulationJob& job);

struct PlayedRound {
  int true_count = 0;  ///< At the bet.
  Chips gain;          ///< Of all seats, each betting one chip.
};

/// The rounds of one sitting, one by one.
[[nodiscard]] std::vector<PlayedRound> play_rounds(const Setup& setup, const Strategy& strategy, Seed seed,
                                                   std::size_t rounds);

}  // namespace parlour::blackjack
