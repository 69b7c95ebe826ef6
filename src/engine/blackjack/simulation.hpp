// Basic strategy, played through the real rules.
#pragma once

#include <functional>

#include "engine/blackjack/chart.hpp"
#include "rules/blackjack/table.hpp"

namespace parlour::blackjack {

/// The chart's best legal action, at a table that is not between rounds. It never insures.
[[nodiscard]] Action basic_strategy(const Chart& chart, const Table& table);

struct Simulation {
  std::int64_t rounds = 0;
  double mean = 0;  ///< The gain per unit of the first bet, over all seats.
  double standard_error = 0;
};

struct SimulationJob {
  Setup setup;  ///< Its chips are left aside: no seat ever runs short.
  Seed seed{};
  std::int64_t rounds = 1;
  int threads = 1;                               ///< The result does not depend on it.
  std::function<void(std::int64_t)> progress{};  ///< Told how many rounds are done, on the calling thread.
};

[[nodiscard]] Simulation simulate(const SimulationJob& job);

}  // namespace parlour::blackjack
