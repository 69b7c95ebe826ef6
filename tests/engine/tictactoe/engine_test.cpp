#include "engine/tictactoe/engine.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/positions.hpp"

namespace parlour::tictactoe {
namespace {

/// A plain minimax: 1 if the side to move wins, -1 if it loses.
int plain_value(const Position& position) {
  if (const auto outcome = position.outcome()) return outcome->winner ? -1 : 0;
  int best = -1;
  for (const Move move : position.legal_moves()) {
    Position next = position;
    next.play(move);
    best = std::max(best, -plain_value(next));
    if (best == 1) break;
  }
  return best;
}

void check_from(const Position& position, std::set<std::string>& seen) {
  if (!seen.insert(to_text(diagram_of(position))).second) return;
  CAPTURE(to_text(diagram_of(position)));
  const int value = plain_value(position);
  REQUIRE(Engine().solve(position, {}).proof == (value > 0 ? Proof::Win : value < 0 ? Proof::Loss : Proof::Draw));
  if (position.outcome()) return;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    Position next = position;
    next.play(Engine().search(position, {.seed = derived(Seed{seed}, seen.size())}).move);
    REQUIRE(-plain_value(next) == value);
  }
  for (const Move move : position.legal_moves()) {
    Position next = position;
    next.play(move);
    check_from(next, seen);
  }
}

/// The share of the points that `level` takes from random play.
double score_against_chance(Level level, int games) {
  double points = 0;
  for (int game = 0; game < games; ++game) {
    Random random(Seed{static_cast<std::uint64_t>(game)});
    const Side ours = game % 2 == 0 ? Side::First : Side::Second;
    Position position({});
    while (!position.outcome()) {
      const SearchLimits limits{.level = level, .seed = Seed{random.next()}};
      position.play(position.to_move() == ours ? Engine().search(position, limits).move
                                               : random.pick(position.legal_moves()));
    }
    points += !position.outcome()->winner ? 0.5 : position.outcome()->winner == ours ? 1 : 0;
  }
  return points / games;
}

}  // namespace

TEST_CASE("level 8 never gives away a win or a draw, in any of tic-tac-toe's 5,478 positions", "[tictactoe][slow]") {
  std::set<std::string> seen;
  check_from(Position({}), seen);
  CHECK(seen.size() == 5478);
}

TEST_CASE("tic-tac-toe's levels rise", "[tictactoe][slow]") {
  std::vector<double> scores;
  for (Level level = kWeakest; level <= kStrongest; ++level.value)
    scores.push_back(score_against_chance(level, level.value < 7 ? 2000 : 400));
  CAPTURE(scores);
  CHECK(std::ranges::is_sorted(scores));
}

}  // namespace parlour::tictactoe
