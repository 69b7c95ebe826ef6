#include <set>
#include <thread>

#include "engine/othello/engine.hpp"
#include "plain.hpp"
#include "support/catch.hpp"

namespace parlour::othello {
namespace {

/// The lead in discs after `depth` moves of plain minimax.
int counted_lead(const Position& position, int depth) {
  const int lead = count(position.discs(position.to_move())) - count(position.discs(other(position.to_move())));
  if (depth == 0 || position.outcome()) return lead;
  int best = -1000;
  for (const Move move : position.legal_moves())
    best = std::max(best, -counted_lead(plain::after(position, move), depth - 1));
  return best;
}

/// The share of the points that `level` takes from `rival`, or from random moves if there is none.
double share_of_points(int size, Level level, std::optional<Level> rival, int games) {
  Random random(Seed{15});
  Engine engine;
  double points = 0;
  for (int game = 0; game < games; ++game) {
    const Side ours = game % 2 == 0 ? Side::First : Side::Second;
    Position position = plain::start(size);
    while (!position.outcome()) {
      const auto mover = position.to_move() == ours ? level : rival;
      position.play(mover ? engine.search(position, {.level = *mover, .seed = Seed{random.next()}}).move
                          : random.pick(position.legal_moves()));
    }
    const auto winner = position.outcome()->winner;
    points += !winner ? 0.5 : winner == ours ? 1 : 0;
  }
  return points / games;
}

}  // namespace

TEST_CASE("every level plays legal moves and lines to the end of a game of every size", "[othello]") {
  Engine engine;
  for (const int size : {4, 6, 8, 10}) {
    for (Level level = kWeakest; level <= kStrongest; ++level.value) {
      for (Position position = plain::start(size); !position.outcome();) {
        const SearchResult result = engine.search(position, {.level = level, .depth = 3});
        REQUIRE(result.line.front() == result.move);
        REQUIRE(plain::followed(position, result.line));
        REQUIRE(std::abs(result.score) <= size * size);
        position.play(result.move);
      }
    }
  }
}

TEST_CASE("every level passes when it must, and then moves for the other side", "[othello]") {
  const auto position = test::position_after<Position>(plain::kBlackMustPass);
  const Position next = plain::after(position, Move::pass());
  Engine engine;
  for (Level level = kWeakest; level <= kStrongest; ++level.value) {
    REQUIRE(engine.search(position, {.level = level, .depth = 4}).move == Move::pass());
    const std::string reply = next.notation().text(engine.search(next, {.level = level, .depth = 4}).move);
    REQUIRE((reply == "c5" || reply == "e7"));
  }
  const std::vector<SearchResult> ranked = engine.rank_moves(position, {.depth = 4}, 3);
  REQUIRE(ranked.size() == 1);
  REQUIRE(ranked.front().move == Move::pass());
  REQUIRE(ranked.front().score == -engine.rank_moves(next, {.depth = 4}, 1).front().score);
}

TEST_CASE("level 2 is minimax on the disc count", "[othello]") {
  Random random(Seed{16});
  for (const int empties : {2, 5, 9, 14, 50, 56}) {
    const Position position = plain::random_position(8, empties, random);
    const SearchResult result = Engine().search(position, {.level = {2}});
    REQUIRE(result.score == counted_lead(position, result.depth));
    REQUIRE(result.score == -counted_lead(plain::after(position, result.move), result.depth - 1));
  }
}

TEST_CASE("level 1 is only a little better than random moves", "[othello]") {
  const double share = share_of_points(8, kWeakest, std::nullopt, 600);
  REQUIRE(share > 0.5);
  REQUIRE(share < 0.65);
}

TEST_CASE("two levels up is a clearly better player on every size", "[othello][slow]") {
  for (const int size : {6, 8, 10}) {
    for (const int level : {3, 4, 5}) {
      INFO("level " << level << " on " << size);
      REQUIRE(share_of_points(size, {level}, Level{level - 2}, 20) >= 0.7);
    }
  }
}

TEST_CASE("a seed fixes the move, whatever the engine searched before", "[othello]") {
  Random random(Seed{17});
  Engine used;
  for (Level level = kWeakest; level <= kStrongest; ++level.value) {
    const Position position = plain::random_position(8, 40, random);
    const SearchLimits limits{.level = level, .depth = 8, .seed = Seed{random.next()}};
    REQUIRE(used.search(position, {.depth = 9}).depth == 9);
    const SearchResult again = used.search(position, limits);
    const SearchResult fresh = Engine().search(position, limits);
    REQUIRE(again.line == fresh.line);
    REQUIRE(again.nodes == fresh.nodes);
  }
}

TEST_CASE("openings vary with the seed at every level", "[othello]") {
  Engine engine;
  for (Level level = kWeakest; level <= kStrongest; ++level.value) {
    std::set<std::vector<Move>> openings;
    for (std::uint64_t game = 0; game < 12; ++game) {
      // The first move is fixed, since the four choices there are only mirrors of each other.
      auto position = test::position_after<Position>("f5");
      std::vector<Move> moves;
      while (moves.size() < 7) {
        moves.push_back(
            engine.search(position, {.level = level, .depth = 6, .seed = derived(Seed{game}, moves.size())}).move);
        position.play(moves.back());
      }
      openings.insert(moves);
    }
    REQUIRE(openings.size() >= 4);
  }
}

TEST_CASE("the ranked moves of an ending have their true scores, best first", "[othello]") {
  Random random(Seed{18});
  Engine engine;
  for (int round = 0; round < 20; ++round) {
    const Position position = plain::random_position(8, 9, random);
    std::vector<double> truth;
    for (const Move move : position.legal_moves()) truth.push_back(-plain::exact_score(plain::after(position, move)));
    std::sort(truth.rbegin(), truth.rend());
    truth.resize(std::min<std::size_t>(truth.size(), 3));
    std::vector<double> scores;
    for (const SearchResult& result : engine.rank_moves(position, {}, 3)) {
      REQUIRE(result.proved);
      REQUIRE(result.score == -plain::exact_score(plain::after(position, result.move)));
      scores.push_back(result.score);
    }
    REQUIRE(scores == truth);
  }
}

TEST_CASE("a balanced opening is legal, repeats with its seed, and stays even under a deeper search", "[othello]") {
  Engine engine;
  for (const int size : {4, 6, 10}) {
    const std::vector<Move> moves = engine.balanced_opening(plain::start(size), Seed{1});
    REQUIRE_FALSE(moves.empty());
    REQUIRE_FALSE(plain::followed(plain::start(size), moves).value().outcome());
  }
  std::set<std::vector<Move>> openings;
  for (const Seed seed : {Seed{1}, Seed{2}, Seed{3}, Seed{4}}) {
    const std::vector<Move> moves = engine.balanced_opening(plain::start(8), seed);
    REQUIRE(moves == engine.balanced_opening(plain::start(8), seed));
    REQUIRE(std::abs(engine.search(plain::followed(plain::start(8), moves).value(), {.depth = 11}).score) <= 4);
    openings.insert(moves);
  }
  REQUIRE(openings.size() == 4);
}

TEST_CASE("a search stopped before it begins, or given no time, still has a legal move", "[othello]") {
  std::stop_source source;
  source.request_stop();
  Random random(Seed{19});
  const Position position = plain::random_position(8, 29, random);
  for (Level level = kWeakest; level <= kStrongest; ++level.value) {
    REQUIRE_FALSE(position.refusal(Engine().search(position, {.level = level, .stop = source.get_token()}).move));
    REQUIRE_FALSE(
        position.refusal(Engine().search(position, {.level = level, .time = std::chrono::milliseconds(0)}).move));
  }
}

TEST_CASE("another thread can stop a search that would never end, which reports on its own thread",
          "[othello][threads]") {
  const Position position = plain::start(GENERATE(8, 10));
  std::stop_source source;
  std::jthread stopper;
  const auto caller = std::this_thread::get_id();
  const auto progress = [&](const SearchResult& so_far) {
    REQUIRE(std::this_thread::get_id() == caller);
    if (so_far.depth == 10) stopper = std::jthread([&] { source.request_stop(); });
  };
  const SearchResult result =
      Engine().search(position, {.depth = 60, .threads = 3, .stop = source.get_token(), .progress = progress});
  REQUIRE(result.depth >= 10);
  REQUIRE_FALSE(position.refusal(result.move));
}

}  // namespace parlour::othello
