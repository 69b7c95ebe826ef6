#include "protocols/match.hpp"

#include <thread>

#include "support/catch.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using Catch::Matchers::WithinAbs;

/// Takes the first legal move, once `before` has let it.
class PlainPlayer final : public Mover {
 public:
  explicit PlainPlayer(std::function<void(const BoardGame&)> before) : before_(std::move(before)) {}

  MoveOrEnding choose(const BoardGame& game, SearchLimits /*limits*/) override {
    if (before_) before_(game);
    return game.position().legal_moves().front();
  }

 private:
  std::function<void(const BoardGame&)> before_;
};

Entrant plain_entrant(std::function<void(const BoardGame&)> before = {}) {
  return {std::make_unique<PlainPlayer>(std::move(before))};
}

MatchPlan tictactoe_plan(int games) { return {{Record{{"tictactoe"}}}, games}; }

TEST_CASE("a score becomes the rating difference of the usual tables", "[protocols]") {
  CHECK_THAT((Tally{76, 0, 24}.elo()), WithinAbs(200, 1));
  CHECK_THAT((Tally{20, 32, 48}.elo()), WithinAbs(-100, 1));
  CHECK(Tally{3, 4, 3}.elo() == 0);
  CHECK(Tally{100, 0, 0}.elo() > Tally{99, 1, 0}.elo());
  CHECK(Tally{100, 0, 0}.elo() < 2000);
  // An even score over 1000 games without draws is 50% +/- 3.1%, and a percent is 7 points there.
  CHECK_THAT((Tally{500, 0, 500}.elo_error()), WithinAbs(21.5, 0.3));
  CHECK_THAT((Tally{125, 750, 125}.elo_error()), WithinAbs(21.5 / 2, 0.3));
  CHECK(Tally{0, 10, 0}.elo_error() > 0);
}

TEST_CASE("the players take the first seat in turn", "[protocols]") {
  // Filling the cells in order gives X the rising diagonal on the seventh move.
  const MatchResult result = play_match(tictactoe_plan(5), {plain_entrant(), plain_entrant()});
  CHECK(result.tally.wins == 3);
  CHECK(result.tally.losses == 2);
  CHECK(result.conduct[0].moves == 3 * 4 + 2 * 3);
}

TEST_CASE("in Swap2 the win goes to the player who took the winning colour", "[protocols]") {
  // The first legal choice is Black, and filling the rows in order lets Black win on a diagonal.
  const MatchPlan plan{{Record{{"gomoku"}, {{"opening", "swap2"}}}}, 1};
  const MatchResult result = play_match(plan, {plain_entrant(), plain_entrant()});
  const Record& record = result.games.front().record;
  REQUIRE(record.moves[3] == "black");
  REQUIRE(BoardGame(record).position().outcome() == Outcome{Side::First});
  CHECK(result.tally.losses == 1);
}

TEST_CASE("a fault forfeits the game and keeps its moves, and three running end the match", "[protocols]") {
  const auto breaks_later = [](const BoardGame& game) {
    if (game.plies().size() >= 2) throw EngineFault(EngineFault::Kind::Broken, "broke");
  };
  const MatchResult result = play_match(tictactoe_plan(10), {plain_entrant(), plain_entrant(breaks_later)});
  CHECK(result.tally.wins == 3);
  CHECK(result.tally.games() == 3);
  CHECK(result.conduct[1].fault_losses == 3);
  CHECK(result.conduct[0].fault_losses + result.conduct[1].time_losses == 0);
  CHECK(result.games.front().record.moves.size() == 3);
}

TEST_CASE("a move that overruns its allowance loses on time", "[protocols]") {
  Entrant slow = plain_entrant([](const BoardGame&) { std::this_thread::sleep_for(5ms); });
  slow.longest_allowed = 2ms;
  const MatchResult result = play_match(tictactoe_plan(2), {std::move(slow), plain_entrant()});
  CHECK(result.tally.losses == 2);
  CHECK(result.conduct[0].time_losses == 2);
  CHECK(result.conduct[0].longest_move >= 5ms);
}

}  // namespace
}  // namespace parlour::test
