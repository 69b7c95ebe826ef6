// Blackjack's speed, in CPU time on one thread, and the risk of ruin beside simulated bankrolls.
//   bench_blackjack [PEER_COMMAND]
// PEER_COMMAND is a shell command with which another analyser works out the default table's overall value.
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <utility>

#include "coach/blackjack/review.hpp"
#include "engine/blackjack/odds.hpp"
#include "engine/blackjack/simulation.hpp"

namespace parlour::blackjack {
namespace {

constexpr int kRuns = 5;

double cpu_milliseconds() {
  double sum = 0;
  for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
    rusage usage{};
    getrusage(who, &usage);
    for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
      sum += static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    }
  }
  return sum;
}

template <class Job>
double timed(const Job& job) {
  const double start = cpu_milliseconds();
  job();
  return cpu_milliseconds() - start;
}

double median(std::vector<double> times) {
  std::ranges::sort(times);
  return times[times.size() / 2];
}

/// Over every two cards against every up card.
void time_advice(const Rules& rules, std::string_view table) {
  std::array<double, 2> slowest{};
  for (Points up = kAce; up <= kTen; ++up) {
    for (Points first = kAce; first <= kTen; ++first) {
      for (Points second = first; second <= kTen; ++second) {
        Decision decision = decision_for(rules, {first, second}, up);
        const auto time = [&] { return timed([&] { (void)advise(decision); }); };
        if (first == second) slowest[1] = std::max(slowest[1], median({time(), time(), time()}));
        std::erase(decision.actions, Action::Split);
        slowest[0] = std::max(slowest[0], median({time(), time(), time()}));
      }
    }
  }
  std::cout << "slowest advice, " << table << ": " << slowest[0] << " ms without a split, " << slowest[1]
            << " ms with one\n";
}

/// The runs alternate, so that a busy machine slows both alike.
bool time_overall(const char* peer) {
  std::vector<double> ours;
  std::vector<double> theirs;
  double value = 0;
  int status = 0;
  for (int run = 0; run < kRuns && status == 0; ++run) {
    ours.push_back(timed([&] { value = round_value({}, CardCounts::of_decks(Rules{}.decks)); }));
    if (peer) theirs.push_back(timed([&] { status = std::system(peer); }));
  }
  if (status != 0) return false;
  std::cout << "overall value " << value << ": " << median(ours) << " ms";
  if (peer) std::cout << ", the peer " << median(theirs) << " ms, ratio " << median(ours) / median(theirs);
  std::cout << '\n';
  return true;
}

template <class Job>
double median_of_three(const Job& job) {
  return median({timed(job), timed(job), timed(job)});
}

void time_simulation(const Strategy& strategy) {
  constexpr std::int64_t kRounds = 10'000'000;
  const double time = median_of_three([&] { (void)simulate({.strategy = strategy, .rounds = kRounds}); });
  std::cout << "simulation by the " << name_of(strategy.standard(), kStandards) << ": " << kRounds / time / 1e3
            << " million rounds a second\n";
}

/// 200 rounds by the chart, with one decision in five made at random.
Record sitting_to_review() {
  Sitting sitting(Record{.game = info().id, .seed = Seed{1}});
  const Table& table = sitting.table();
  const Strategy chart({}, Standard::Chart);
  Random random(Seed{1});
  while (table.rounds_played() < 200) {
    if (table.phase() == Phase::Betting) {
      sitting.play({Action::Bet, kSmallestBet});
    } else {
      sitting.play({random.below(5) == 0 ? random.pick(table.legal_actions()) : chart.play(table)});
    }
  }
  return sitting.record();
}

/// From the record to the verdicts, with the chart yet to be worked out and the indices stored.
void time_review(const Indices& indices) {
  const Record record = sitting_to_review();
  for (const auto& named : kStandards) {
    const double time = median_of_three(
        [&] { (void)judge_choices(Sitting(record, Sitting::kEveryStory), Strategy({}, named.value, indices)); });
    std::cout << "verdicts on 200 rounds, " << named.name << ": " << time << " ms\n";
  }
}

/// Each bankroll is played until it is lost, or so large that its risk is under 1 in 1,000.
void compare_ruin(const Strategy& strategy) {
  constexpr std::size_t kSitting = 1'000'000;
  constexpr std::size_t kSittings = 200;
  const Ramp ramp;
  const Returns returns = simulate({.strategy = strategy, .seed = Seed{1}, .rounds = kSitting * kSittings});
  const Simulation result = returns.under(ramp);
  std::cout << "ramp " << to_text(ramp) << ": " << result.mean << " a round, standard error " << result.standard_error
            << ", deviation " << result.deviation << ", average bet " << result.average_bet
            << "\nflat bet: " << returns.flat().mean << ", standard error " << returns.flat().standard_error << '\n';
  struct Bankroll {
    double start;
    double purse = start;
    int lost = 0;
    int played = 0;
  };
  std::array<Bankroll, 3> bankrolls{{{100}, {300}, {600}}};
  for (std::size_t sitting = 0; sitting < kSittings; ++sitting) {
    for (const PlayedRound& round : play_rounds({}, strategy, Seed{sitting}, kSitting)) {
      for (Bankroll& each : bankrolls) {
        each.purse += ramp.units_at(round.true_count) * round.gain.amount();
        if (each.purse > 0 && (each.purse < each.start || result.risk_of_ruin(each.purse) > 0.001)) continue;
        ++each.played;
        if (std::exchange(each.purse, each.start) <= 0) ++each.lost;
      }
    }
  }
  for (const Bankroll& each : bankrolls) {
    const double share = 1.0 * each.lost / each.played;
    std::cout << "risk of ruin for " << each.start << " units: " << result.risk_of_ruin(each.start) << "; lost "
              << share << " of " << each.played << " bankrolls, standard error "
              << std::sqrt(share * (1 - share) / each.played) << '\n';
  }
}

}  // namespace
}  // namespace parlour::blackjack

int main(int argc, char** argv) {
  using namespace parlour::blackjack;
  std::cout << std::setprecision(4);
  if (!time_overall(argc > 1 ? argv[1] : nullptr)) {
    std::cerr << "bench_blackjack: the peer's command failed\n";
    return 1;
  }
  time_advice({}, "default table");
  time_advice({.decks = 8, .soft17 = Soft17::Hit}, "8 decks, soft 17 hit");
  Indices indices;
  std::cout << "indices: " << median_of_three([&] { indices = work_out_indices({}); }) << " ms\n";
  const Strategy count({}, Standard::Count, indices);
  time_review(indices);
  time_simulation(Strategy({}, Standard::Chart));
  time_simulation(count);
  compare_ruin(count);
}
