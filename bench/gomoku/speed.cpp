// gomoku-speed: the search's speed, how soon it obeys a stop, and the memory that it takes.
// The node count changes only when the engine's play does.
#include <sys/resource.h>

#include <ctime>
#include <iostream>
#include <thread>

#include "engine/gomoku/engine.hpp"

namespace parlour::gomoku {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// An early middle game for each rule set and for the largest board.
std::vector<Position> bench_positions() {
  const std::vector<std::pair<Options, std::string_view>> games{{{{"rules", "freestyle"}}, "c3 d5 f4 e6 f7"},
                                                                {{{"rules", "standard"}}, "m12 l10 j11 k9 j8"},
                                                                {{{"rules", "renju"}}, "h8 i9 f6 g9 h9 h10"},
                                                                {{{"rules", "caro"}}, "h8 i9 j8 i8 i7 k9"},
                                                                {{{"size", "20"}}, "c3 d5 f4 e6 f7"}};
  std::vector<Position> positions;
  for (const auto& [options, moves] : games) {
    Position& position = positions.emplace_back(Position::Setup::from(options));
    for (const std::string& text : split_moves(moves)) position.play(position.notation().parse(text).value_or(Move{}));
  }
  return positions;
}

void measure_speed(const std::vector<Position>& positions) {
  std::uint64_t nodes = 0;
  const std::clock_t started = std::clock();
  for (const Position& position : positions) nodes += Engine().search(position, {.depth = 15}).nodes;
  const double seconds = static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
  std::cout << "depth 15: " << nodes << " nodes, " << static_cast<double>(nodes) / seconds / 1e6
            << " million a second of CPU\n";
}

void measure_stops(const std::vector<Position>& positions, int threads) {
  Milliseconds longest{};
  for (const Position& position : positions) {
    for (const int wait : {0, 5, 100}) {
      for (const bool solves : {false, true}) {
        Engine engine;
        std::jthread thinker([&](std::stop_token stop) {
          const SearchLimits limits{.time = std::chrono::minutes(1), .threads = threads, .stop = std::move(stop)};
          solves ? static_cast<void>(engine.solve(position, limits))
                 : static_cast<void>(engine.search(position, limits));
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(wait));
        const Clock::time_point asked = Clock::now();
        thinker.request_stop();
        thinker.join();
        longest = std::max<Milliseconds>(longest, Clock::now() - asked);
      }
    }
  }
  std::cout << "slowest stop with " << counted(threads, "thread") << ": " << longest.count() << " ms\n";
}

void measure_memory(const Position& position) {
  static_cast<void>(Engine().search(position, {.time = std::chrono::seconds(2), .threads = 2}));
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::cout << "most memory, with the largest table: " << usage.ru_maxrss / 1024 << " MB\n";
}

}  // namespace
}  // namespace parlour::gomoku

int main() {
  using namespace parlour::gomoku;
  try {
    const std::vector<Position> positions = bench_positions();
    measure_speed(positions);
    measure_stops(positions, 1);
    measure_stops(positions, 2);
    measure_memory(positions.front());
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
