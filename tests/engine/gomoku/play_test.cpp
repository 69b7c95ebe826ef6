#include <set>
#include <thread>

#include "engine/gomoku/engine.hpp"
#include "plain.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace parlour::gomoku {
namespace {

Position played(std::string_view moves, const Options& options = {}) {
  return test::position_after<Position>(moves, options);
}

/// The moves that a level makes over many seeds. The strongest is cut short.
std::set<std::string> answers(const Position& position, int level, int seeds = 20) {
  Engine engine;
  std::set<std::string> moves;
  for (int seed = 0; seed < seeds; ++seed) {
    const Move move = engine.search(position, {.level = {level}, .depth = 4, .seed = static_cast<Seed>(seed)}).move;
    REQUIRE_FALSE(position.refusal(move));
    moves.insert(position.notation().text(move));
  }
  return moves;
}

std::vector<Move> whole_game(Position position, Level level, Seed seed) {
  Engine engine;
  std::vector<Move> moves;
  while (!position.outcome()) {
    const Move move = engine.search(position, {.level = level, .seed = seed}).move;
    if (position.refusal(move)) FAIL(to_text(diagram_of(position)) << ": " << position.notation().text(move));
    position.play(moves.emplace_back(move));
  }
  return moves;
}

using Names = std::set<std::string>;

TEST_CASE("level 1 plays next to the last stone, and elsewhere only if it must", "[gomoku]") {
  CHECK(answers(played("h8 h9 a1"), 1, 60) == Names{"a2", "b1", "b2"});
  CHECK(answers(played("a2 b1 b2 a1"), 1).size() > 10);
}

TEST_CASE("from level 3 up a five is taken and a four is blocked", "[gomoku]") {
  for (int level = 3; level <= 8; ++level) {
    INFO("level " << level);
    CHECK(answers(played("h8 g8 i8 a1 j8 a2 k8 a3 o15 a4"), level) == Names{"l8"});
    CHECK(answers(played("h8 g8 i8 a1 j8 a3 k8"), level) == Names{"l8"});
    CHECK(answers(played("d8 a1 e8 o3 f8 c15 h8 o13 i8"), level) == Names{"g8"});
    const Names hopeless = answers(played("h8 a1 i8 a15 j8 o1 k8"), level);
    CHECK(hopeless.count("g8") + hopeless.count("l8") == hopeless.size());
  }
}

TEST_CASE("level 2 sometimes overlooks a four, but not its own five", "[gomoku]") {
  const Names blocks = answers(played("h8 g8 i8 g7 j8 a3 k8"), 2, 60);
  CHECK(blocks.contains("l8"));
  CHECK(blocks.size() > 1);
  CHECK(answers(played("h8 g8 i8 a1 j8 a2 k8 a3 o15 a4"), 2) == Names{"l8"});
}

TEST_CASE("when the only block is forbidden, every level still makes a legal move", "[gomoku]") {
  const Position position = played("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1", {{"rules", "renju"}});
  for (int level = 1; level <= 8; ++level) CHECK_FALSE(answers(position, level, 5).contains("g7"));
}

TEST_CASE("every level passes when every cell is forbidden", "[gomoku]") {
  const Position position = played("", {{"rules", "renju"}, {"position", "XXX-XXOOXXOOXXOOXXOOXXOOXXOOXXOOXXOO X"}});
  for (int level = 1; level <= 8; ++level) CHECK(answers(position, level, 2) == Names{"pass"});
}

TEST_CASE("whole games are legal under every rule set, on small boards and large, with swap2", "[gomoku]") {
  int level = 0;
  for (const auto& rules : kRuleNames) {
    for (const int size : {5, 6, 9, 20}) {
      const Position start({.start = {size, std::nullopt}, .rules = rules.value, .opening = Opening::Swap2});
      CHECK(whole_game(start, {1 + level++ % 6}, static_cast<Seed>(size)).size() >= 10);
    }
  }
}

TEST_CASE("games vary with the seed, and repeat with it", "[gomoku]") {
  for (int level = 1; level <= 6; ++level) {
    const Position start = played("", {{"size", "11"}});
    CHECK(whole_game(start, {level}, Seed{1}) == whole_game(start, {level}, Seed{1}));
    CHECK(whole_game(start, {level}, Seed{1}) != whole_game(start, {level}, Seed{2}));
  }
  CHECK(answers(played("h8"), 8).size() > 2);
}

TEST_CASE("a level's answer does not depend on what the engine was asked before", "[gomoku]") {
  const Position position = played("h8 h9 k8 j7 g6");
  Engine used;
  static_cast<void>(used.search(played("h8 h9 k8", {{"rules", "renju"}}), {.level = {6}}));
  static_cast<void>(used.search(position, {.time = std::chrono::milliseconds(10)}));
  const SearchResult again = used.search(position, {.level = {7}});
  const SearchResult first = Engine().search(position, {.level = {7}});
  CHECK(again.line == first.line);
  CHECK(again.score == first.score);
  CHECK(again.nodes == first.nodes);
}

TEST_CASE("in swap2 the engine takes the side that is far ahead", "[gomoku]") {
  const Options swap2{{"opening", "swap2"}};
  CHECK(answers(played("h8 a1 h9", swap2), 6, 3) == Names{"black"});
  CHECK(answers(played("a1 h8 o15 add h9 a15", swap2), 6, 3) == Names{"white"});
}

TEST_CASE("every level plays each tournament opening legally, on the smallest board and the usual", "[gomoku][slow]") {
  for (const char* opening : {"swap", "pro", "long-pro", "taraguchi10", "soosyrv8"}) {
    for (int level = 1; level <= 6; ++level) {
      const Position start = played("", {{"opening", opening}, {"size", level % 2 == 0 ? "9" : "15"}});
      CHECK(whole_game(start, {level}, static_cast<Seed>(level)).size() >= 9);
    }
  }
}

TEST_CASE("in Renju's openings the engine swaps, offers and keeps sensibly", "[gomoku]") {
  const Options soosyrv{{"opening", "soosyrv8"}};
  // White's fourth stone is thrown away in the corner, so Black is far ahead whichever fifth move is kept.
  const std::string wasted = "h8 i9 h7 white a1 two ";
  CHECK(answers(played(wasted, soosyrv), 6, 3) == Names{"black"});
  CHECK(answers(played(wasted + "black offer:g8 offer:o15", soosyrv), 6, 3) == Names{"o15"});
  const Position offering = played(wasted + "black", soosyrv);
  const Move offer = Engine().search(offering, {.level = {6}}).move;
  CHECK(offer.offers());
  CHECK(std::max(std::abs(offer.cell.column - 7), std::abs(offer.cell.row - 7)) <= 2);
}

TEST_CASE("balanced starts are legal, vary, and leave a game to play", "[gomoku][slow]") {
  Engine engine;
  Names starts;
  for (const auto& rules : kRuleNames) {
    for (const int size : {5, 15}) {
      Position position({.start = {size, std::nullopt}, .rules = rules.value});
      const std::vector<Move> moves = engine.balanced_opening(position, static_cast<Seed>(starts.size()));
      REQUIRE(moves.size() >= 3);
      for (const Move move : moves) {
        REQUIRE_FALSE(position.refusal(move));
        position.play(move);
      }
      CHECK(std::abs(Engine::win_chance(engine.search(position, {.level = {7}, .tasteful = false}).score) - 0.5) <
            0.25);
      starts.insert(to_text(diagram_of(position)));
    }
  }
  CHECK(starts.size() == 10);
}

TEST_CASE("ranked moves are distinct and in order, and a move that loses is marked so", "[gomoku]") {
  const Position position = played("h8 a1 i8 a15 j8");
  const std::vector<SearchResult> ranked = Engine().rank_moves(position, {.level = {7}}, 4);
  REQUIRE(ranked.size() == 4);
  CHECK(Names{position.notation().text(ranked[0].move), position.notation().text(ranked[1].move)} == Names{"g8", "k8"});
  CHECK(std::ranges::is_sorted(ranked, std::greater{}, &SearchResult::score));
  CHECK(ranked[2].move != ranked[3].move);
  CHECK(ranked[3].proved);
  CHECK(Engine::win_chance(ranked[3].score) < 0.001);
}

TEST_CASE("a search with no time, no memory or an early stop still blocks a four", "[gomoku]") {
  const Position position = played("h8 g8 i8 a1 j8 a3 k8");
  const Move block = test::move_named(position, "l8");
  const std::stop_source stop;
  stop.request_stop();
  CHECK(Engine().search(position, {.time = std::chrono::milliseconds(0)}).move == block);
  CHECK(Engine().search(position, {.memory = 1}).move == block);
  CHECK(Engine().search(position, {.stop = stop.get_token()}).move == block);
}

TEST_CASE("several threads search until another thread stops them, and report on the caller's", "[gomoku][threads]") {
  const Position position = played("h8 h9 k8 j7 g6", {{"rules", "renju"}});
  const std::stop_source stop;
  std::jthread stopper;
  std::set<std::thread::id> reporters;
  const auto progress = [&](const SearchResult& so_far) {
    reporters.insert(std::this_thread::get_id());
    if (so_far.depth == 7) stopper = std::jthread([&] { stop.request_stop(); });
  };
  const SearchResult result = Engine().search(
      position, {.time = std::chrono::hours(1), .threads = 3, .stop = stop.get_token(), .progress = progress});
  CHECK_FALSE(position.refusal(result.move));
  CHECK(result.depth >= 7);
  CHECK(reporters == std::set{std::this_thread::get_id()});
}

}  // namespace
}  // namespace parlour::gomoku
