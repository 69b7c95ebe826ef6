#include "engine/blackjack/simulation.hpp"

#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

namespace parlour::blackjack {
namespace {

/// Rounds are played in sittings of this length, each from a seed of its own, which threads can share out.
constexpr std::int64_t kRoundsPerSitting = 1'000'000;

/// Of the rounds' gains in tenths of a chip. Whole numbers, so that the order of adding cannot matter.
struct GainSums {
  std::int64_t gains = 0;
  std::int64_t squares = 0;
};

GainSums play_sitting(Table table, const Chart& chart, std::int64_t rounds) {
  const Move opening = table.rules().casino() ? Move{Action::Bet, kSmallestBet} : Move{Action::Deal};
  GainSums sums;
  for (std::int64_t round = 0; round < rounds; ++round) {
    do {
      table.play(table.phase() == Phase::Betting ? opening : Move{basic_strategy(chart, table)});
    } while (!table.round_over());
    std::int64_t gain = 0;
    for (const Seat& seat : table.seats()) gain += score_of(seat, table.rules()).tenths;
    sums.gains += gain;
    sums.squares += gain * gain;
  }
  return sums;
}

}  // namespace

Action basic_strategy(const Chart& chart, const Table& table) {
  if (table.phase() == Phase::Insurance) return Action::Decline;
  const Cards& cards = table.hand(table.turn()).cards;
  const bool splits = cards.pair() && !table.refusal({Action::Split});
  const auto pair = splits ? std::optional(cards[0].points()) : std::nullopt;
  for (const Action action : chart.ranking(Situation::of(cards.total(), pair, table.dealer()[0].points()))) {
    if (!table.refusal({action})) return action;
  }
  return Action::Stand;
}

Simulation simulate(const SimulationJob& job) {
  const Chart chart(job.setup.rules);
  std::atomic<std::int64_t> next_sitting = 0;
  std::mutex mutex;
  GainSums total;
  std::int64_t done = 0;
  const auto work = [&](bool reports) {
    for (std::int64_t sitting = next_sitting++; sitting * kRoundsPerSitting < job.rounds; sitting = next_sitting++) {
      Setup setup = job.setup;
      setup.chips = kLargestBet;
      if (sitting > 0) setup.stacked.clear();
      const std::int64_t rounds = std::min(kRoundsPerSitting, job.rounds - sitting * kRoundsPerSitting);
      const GainSums sums = play_sitting(Table(setup, derived(job.seed, sitting)), chart, rounds);
      const std::scoped_lock lock(mutex);
      total.gains += sums.gains;
      total.squares += sums.squares;
      done += rounds;
      if (reports && job.progress) job.progress(done);
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < job.threads; ++thread) helpers.emplace_back(work, false);
    work(true);
  }
  const auto rounds = static_cast<double>(job.rounds);
  const auto unit = static_cast<double>(kSmallestBet.tenths * job.setup.seats);
  const double mean = static_cast<double>(total.gains) / rounds;
  const double variance = std::max(0.0, static_cast<double>(total.squares) / rounds - mean * mean);
  return {job.rounds, mean / unit, std::sqrt(variance / std::max(1.0, rounds - 1)) / unit};
}

}  // namespace parlour::blackjack
