// The parts of the servers that cannot be seen from outside without a stopwatch. The conversations themselves are in
// tests/app/cli/test_protocols.py.
#include <sstream>

#include "protocols/serve/desk.hpp"
#include "protocols/serve/gomocup_clock.hpp"
#include "support/catch.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using serving::Desk;
using serving::GomocupClock;

Desk::Job saying(Desk& desk, std::string_view line) {
  return [&desk, line](const std::stop_token& stop) { desk.say(stop.stop_requested() ? "stopped" : line); };
}

Desk::Job endless_search(Desk& desk) {
  return [&desk](const std::stop_token& stop) {
    while (!stop.stop_requested()) std::this_thread::sleep_for(1ms);
    desk.say("best so far");
  };
}

TEST_CASE("a move takes less than the lesser of its turn and the time left", "[protocols]") {
  const auto budget = [](GomocupClock clock) { return clock.budget({}).value_or(24h); };
  for (const auto limit : {100ms, 1000ms, 30'000ms}) {
    CHECK(budget({.turn = limit}) <= limit - 30ms);
    CHECK(budget({.turn = limit, .match = 0ms, .left = 2'147'483'647ms}) >= limit * 2 / 3);
    CHECK(budget({.turn = 60s, .match = 0ms, .left = limit}) < limit / 10);
    CHECK(budget({.turn = 60s, .match = limit}) < limit / 10);
  }
  CHECK(budget({.turn = 0ms}) == 1ms);
  CHECK(budget({.turn = 5s, .left = -20ms}) == 1ms);
  CHECK(GomocupClock{.turn = 5s}.budget(200ms) == 200ms);
  CHECK_FALSE(GomocupClock{.match = 0ms}.budget({}).has_value());
}

TEST_CASE("a whole game fits in the match's time when the manager never says what is left", "[protocols]") {
  GomocupClock clock{.turn = 30s, .match = 180s};
  const auto first = clock.budget({});
  for (int move = 0; move < 200; ++move) clock.spend(clock.budget({}).value_or(24h));
  CHECK(clock.spent < 180s);
  clock.start_game();
  CHECK(clock.budget({}) == first);
}

TEST_CASE("an interruption stops the jobs before it and none after", "[protocols][threads]") {
  std::ostringstream out;
  Desk desk(out);
  desk.add(endless_search(desk));
  desk.add(saying(desk, "queued"));
  desk.interrupt();
  desk.add(saying(desk, "pong"));
  desk.finish();
  CHECK(out.str() == "best so far\nstopped\npong\n");
}

TEST_CASE("a goodbye during a search ends it in silence", "[protocols][threads]") {
  std::ostringstream out;
  Desk desk(out);
  desk.add(endless_search(desk));
  std::this_thread::sleep_for(60ms);
  desk.close();
  CHECK(out.str().empty());
}

TEST_CASE("a script that ends with a goodbye still gets its answers", "[protocols][threads]") {
  std::ostringstream out;
  Desk desk(out);
  desk.add(endless_search(desk));
  desk.add(saying(desk, "OK"));
  desk.close();
  CHECK(out.str() == "best so far\nOK\n");
}

TEST_CASE("what a job throws reaches the reader", "[protocols][threads]") {
  std::ostringstream out;
  Desk desk(out);
  desk.add([](const std::stop_token&) { throw std::runtime_error("no weights"); });
  CHECK_THROWS_WITH(desk.finish(), "no weights");
}

}  // namespace
}  // namespace parlour::test
