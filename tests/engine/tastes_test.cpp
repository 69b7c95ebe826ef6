// Each character's style, measured as a watcher would: from the board before a move and after it.
#include <algorithm>

#include "engine/gomoku/engine.hpp"
#include "engine/othello/engine.hpp"
#include "support/catch.hpp"

namespace parlour {
namespace {

/// The mean of `measure` over the moves that the level makes with its taste, less the mean without, in the same
/// positions.
template <class P, class E, class Measure>
double taste_for(Level level, const Measure& measure) {
  constexpr int kMoves = 300;
  E engine;
  Random random(Seed{5});
  double lead = 0;
  P position({});
  for (int count = 0; count < kMoves;) {
    if (position.outcome()) position = P({});
    const Seed seed{random.next()};
    const Move plain = engine.search(position, {.level = level, .seed = seed, .tasteful = false}).move;
    if (plain.places()) {
      lead +=
          measure(position, engine.search(position, {.level = level, .seed = seed}).move) - measure(position, plain);
      ++count;
    }
    position.play(plain);
  }
  return lead / kMoves;
}

int discs_turned(othello::Position position, Move move) {
  return static_cast<int>(std::get<DiscsFlipped>(position.play(move)[1]).cells.size());
}

/// How many stones of `side` touch the cell.
int neighbours(const gomoku::Position& position, Cell cell, Side side) {
  int count = 0;
  for (const Direction line : kLineDirections) {
    for (const int way : {-1, 1}) count += position.at(stepped(cell, line, way)) == side ? 1 : 0;
  }
  return count;
}

template <class P, class E>
int wins_of_twenty(Strength stronger, Strength weaker) {
  E engine;
  Random random(Seed{6});
  int wins = 0;
  for (int game = 0; game < 20; ++game) {
    const Side own = game % 2 == 0 ? Side::First : Side::Second;
    P position({});
    while (!position.outcome()) {
      position.play(engine
                        .search(position, {.seed = Seed{random.next()},
                                           .strength = position.to_move() == own ? stronger : weaker})
                        .move);
    }
    wins += position.outcome()->winner == own ? 1 : 0;
  }
  return wins;
}

}  // namespace

TEST_CASE("in Othello Mouse nibbles, Cat goes for the edges and Fox leaves few replies", "[othello]") {
  using othello::Engine, othello::Position;
  CHECK(taste_for<Position, Engine>(Level{1}, discs_turned) < -0.3);
  CHECK(taste_for<Position, Engine>(Level{4}, [](const Position&, Move move) {
          return move.cell.column % 7 == 0 || move.cell.row % 7 == 0 ? 1 : 0;
        }) > 0.08);
  CHECK(taste_for<Position, Engine>(Level{5}, [](Position position, Move move) {
          position.play(move);
          return static_cast<int>(position.legal_moves().size());
        }) < -0.2);
}

TEST_CASE("in Gomoku Sparrow stays by the opponent's stones and Hare leaps from its own", "[gomoku]") {
  using gomoku::Engine, gomoku::Position;
  CHECK(taste_for<Position, Engine>(Level{2}, [](const Position& position, Move move) {
          return neighbours(position, move.cell, other(position.to_move())) > 0 ? 1 : 0;
        }) > 0.03);
  CHECK(taste_for<Position, Engine>(Level{3}, [](const Position& position, Move move) {
          return neighbours(position, move.cell, position.to_move()) == 0 ? 1 : 0;
        }) > 0.1);
}

TEST_CASE("at a table Dragon turns straight lines and hugs the opponent's stones, and elsewhere has no taste",
          "[slow]") {
  const auto lead = [](auto position, auto engine, SearchLimits limits, const auto& measure) {
    const auto start = position;
    Random random(Seed{7});
    int sum = 0;
    for (int count = 0; count < 400; ++count) {
      if (position.outcome()) position = start;
      limits.seed = Seed{random.next()};
      const auto move_with = [&](std::optional<bool> taste) {
        limits.tasteful = taste;
        return engine.search(position, limits).move;
      };
      const Move plain = move_with(false);
      CHECK(move_with({}) == plain);
      if (plain.places()) sum += measure(position, move_with(true)) - measure(position, plain);
      position.play(plain);
      if (!position.outcome()) position.play(engine.search(position, {.level = {4}, .seed = limits.seed}).move);
    }
    return sum;
  };
  const auto turns_aslant = [](othello::Position position, Move move) {
    const BoardEvents events = position.play(move);
    const auto aslant = [&](Cell cell) { return cell.column != move.cell.column && cell.row != move.cell.row; };
    return std::ranges::any_of(std::get<DiscsFlipped>(events[1]).cells, aslant) ? 1 : 0;
  };
  CHECK(lead(othello::Position({}), othello::Engine(), {.depth = 4}, turns_aslant) < -5);
  CHECK(lead(gomoku::Position({}), gomoku::Engine(), {.nodes = 1000}, [](const gomoku::Position& position, Move move) {
          return neighbours(position, move.cell, other(position.to_move())) > 1 ? 1 : 0;
        }) > 5);
}

TEST_CASE("there are strengths below the first level, and between the last two") {
  CHECK(wins_of_twenty<othello::Position, othello::Engine>(kWeakest, Strength(0)) >= 16);
  CHECK(wins_of_twenty<othello::Position, othello::Engine>(Strength(745), Level{7}) >= 16);
  CHECK(wins_of_twenty<gomoku::Position, gomoku::Engine>(Strength(150), kWeakest) >= 16);
}

}  // namespace parlour
