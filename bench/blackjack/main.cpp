// Blackjack's speed, in CPU time on one thread.
//   bench_blackjack [PEER_COMMAND]
// PEER_COMMAND is a shell command with which another analyser works out the default table's overall value.
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>
#include <iomanip>
#include <iostream>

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

void time_simulation() {
  constexpr std::int64_t kRounds = 10'000'000;
  std::vector<double> times(3);
  for (double& time : times) time = timed([] { (void)simulate({.rounds = kRounds}); });
  std::cout << "simulation: " << kRounds / median(times) / 1e3 << " million rounds a second\n";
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
  time_simulation();
}
