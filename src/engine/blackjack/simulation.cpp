#include "engine/blackjack/simulation.hpp"

#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

namespace parlour::blackjack {
namespace {

/// Rounds are played in sittings of this length, each from a seed of its own, which threads can share out.
constexpr std::int64_t kRoundsPerSitting = 1'000'000;

/// Of the cards that lie face up.
int tags_on(const Table& table) {
  int sum = 0;
  for (const Card card : table.dealer().all()) sum += tag_of(card.points());
  for (const Seat& seat : table.seats()) {
    for (const Hand& hand : seat.hands()) {
      for (const Card card : hand.cards.all()) sum += tag_of(card.points());
    }
  }
  return sum;
}

/// Keeps the count as a player does, which is far quicker than going through the unseen cards.
class CountingPlayer {
 public:
  CountingPlayer(Setup setup, Seed seed, const Strategy& strategy)
      : strategy_(strategy), table_(with_endless_chips(std::move(setup)), seed) {}

  PlayedRound play_round() {
    const Move opening = table_.rules().casino() ? Move{Action::Bet, kSmallestBet} : Move{Action::Deal};
    const bool counts = strategy_.standard() == Standard::Count;
    PlayedRound round{.true_count = true_count(running_)};
    do {
      table_.play(table_.phase() == Phase::Betting ? opening : Move{strategy_.play(table_, counts ? in_play() : 0)});
    } while (!table_.round_over());
    running_ = table_.shuffle_due() ? 0 : running_ + tags_on(table_);
    for (const Seat& seat : table_.seats()) round.gain += score_of(seat, table_.rules());
    return round;
  }

 private:
  static Setup with_endless_chips(Setup setup) {
    setup.chips = kLargestBet;
    setup.purses.clear();
    return setup;
  }
  [[nodiscard]] int true_count(int running) const {
    return count_of(running, static_cast<int>(table_.shoe().undealt().size()) + (table_.has_hole_card() ? 1 : 0))
        .true_count();
  }
  /// Past the cut card, the discards may have been shuffled in.
  [[nodiscard]] int in_play() const {
    return table_.shuffle_due() ? count_of(table_.unseen()).true_count() : true_count(running_ + tags_on(table_));
  }

  const Strategy& strategy_;
  Table table_;
  int running_ = 0;  ///< Before the round.
};

void add_sums(Returns::Sums& sums, const Returns::Sums& more) {
  sums = {sums.rounds + more.rounds, sums.gains + more.gains, sums.squares + more.squares};
}

}  // namespace

double Simulation::risk_of_ruin(double bankroll) const {
  return mean > 0 ? std::exp(-2 * mean * bankroll / (deviation * deviation)) : 1;
}

Simulation Returns::under(const Ramp& ramp) const {
  std::int64_t played = 0;
  double bets = 0;
  double gains = 0;
  double squares = 0;
  for (std::size_t step = 0; step < by_step.size(); ++step) {
    const double units = ramp.units_on(step);
    played += by_step[step].rounds;
    bets += units * static_cast<double>(by_step[step].rounds);
    gains += units * static_cast<double>(by_step[step].gains);
    squares += units * units * static_cast<double>(by_step[step].squares);
  }
  const double rounds = std::max(1.0, static_cast<double>(played));
  const auto unit = static_cast<double>(kSmallestBet.tenths * seats);
  const double mean = gains / rounds;
  const double variance = std::max(0.0, squares / rounds - mean * mean);
  return {played, mean / unit, std::sqrt(variance) / unit, std::sqrt(variance / std::max(1.0, rounds - 1)) / unit,
          bets / rounds};
}

Returns simulate(const SimulationJob& job) {
  std::atomic<std::int64_t> next_sitting = 0;
  std::mutex mutex;
  Returns total{.seats = job.setup.seats};
  const auto work = [&](bool reports) {
    for (std::int64_t sitting = next_sitting++; sitting * kRoundsPerSitting < job.rounds; sitting = next_sitting++) {
      Setup setup = job.setup;
      if (sitting > 0) setup.stacked.clear();
      CountingPlayer player(setup, derived(job.seed, sitting), job.strategy);
      const std::int64_t rounds = std::min(kRoundsPerSitting, job.rounds - sitting * kRoundsPerSitting);
      Returns own;
      for (std::int64_t round = 0; round < rounds; ++round) {
        if (job.stop.stop_requested()) return;
        const auto [true_count, gain] = player.play_round();
        add_sums(own.by_step[Ramp::step_at(true_count)], {1, gain.tenths, gain.tenths * gain.tenths});
      }
      const std::scoped_lock lock(mutex);
      for (std::size_t step = 0; step < own.by_step.size(); ++step) add_sums(total.by_step[step], own.by_step[step]);
      if (reports && job.progress) job.progress(total);
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < job.threads; ++thread) helpers.emplace_back(work, false);
    work(true);
  }
  return total;
}

std::vector<PlayedRound> play_rounds(const Setup& setup, const Strategy& strategy, Seed seed, std::size_t rounds) {
  CountingPlayer player(setup, seed, strategy);
  std::vector<PlayedRound> played(rounds);
  for (PlayedRound& round : played) round = player.play_round();
  return played;
}

}  // namespace parlour::blackjack
