// Measures how long the Othello engine takes to answer a stop request, and the most memory that it holds.
#include <sys/resource.h>

#include <algorithm>
#include <iostream>
#include <thread>

#include "engine/othello/engine.hpp"

namespace parlour::othello {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

Position random_game(int size, Random& random) {
  const int empties = 26 + random.below(size * size - 29);
  for (;;) {
    Position position(Position::Setup{{size, std::nullopt}});
    while (!position.outcome() && count(position.empties()) > empties)
      position.play(random.pick(position.legal_moves()));
    if (!position.outcome()) return position;
  }
}

/// A new engine each time, so that some requests come while it is still taking its memory. None if it ended first.
std::optional<Milliseconds> time_to_stop(int round, Random& random) {
  const Position position = random_game(std::array{8, 8, 10, 6}[round / 4 % 4], random);
  const std::chrono::milliseconds wait(random.below(150));
  std::stop_source source;
  const SearchLimits limits{.threads = 1 + round % 2, .stop = source.get_token()};
  Engine engine;
  Clock::time_point ended;
  std::thread thinker([&] {
    if (round / 2 % 2 == 0) {
      std::ignore = engine.search(position, limits);
    } else {
      std::ignore = engine.solve(position, limits);
    }
    ended = Clock::now();
  });
  std::this_thread::sleep_for(wait);
  const Clock::time_point asked = Clock::now();
  source.request_stop();
  thinker.join();
  return ended < asked ? std::nullopt : std::optional<Milliseconds>(ended - asked);
}

}  // namespace
}  // namespace parlour::othello

int main() {
  parlour::Random random(parlour::Seed{1});
  std::vector<double> times;
  for (int round = 0; times.size() < 96; ++round) {
    if (const auto time = parlour::othello::time_to_stop(round, random)) times.push_back(time->count());
  }
  std::sort(times.begin(), times.end());
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const long megabytes = usage.ru_maxrss / 1024;
  std::cout << times.size() << " stops: median " << times[times.size() / 2] << " ms, longest " << times.back()
            << " ms (at most 20)\nmost memory: " << megabytes << " MB (under 128)\n";
  return times.back() <= 20 && megabytes < 128 ? 0 : 1;
}
