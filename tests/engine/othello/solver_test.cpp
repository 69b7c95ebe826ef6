#include "engine/othello/engine.hpp"
#include "plain.hpp"
#include "support/catch.hpp"
#include "support/reference.hpp"

namespace parlour::othello {
namespace {

/// The solution must have this score, and a line that ends the game with it.
void require_solved(const Position& position, const Solution& solution, int score) {
  REQUIRE(solution.score == score);
  REQUIRE(solution.proof == (score > 0 ? Proof::Win : score < 0 ? Proof::Loss : Proof::Draw));
  const auto end = plain::followed(position, solution.line);
  REQUIRE(end);
  REQUIRE(end->outcome());
  REQUIRE(end->final_score(position.to_move()) == score);
}

void require_ffo(int from, int to, int threads) {
  Engine engine;
  for (const auto& row : test::reference_rows("othello/ffo.tsv")) {
    if (std::stoi(row[0]) < from || std::stoi(row[0]) > to) continue;
    INFO("problem " << row[0]);
    const Position position = plain::diagram(row[1]);
    const Solution solution = engine.solve(position, {.threads = threads});
    require_solved(position, solution, std::stoi(row[3]));
    REQUIRE(row[4].find(position.notation().text(solution.line.front())) != std::string::npos);
  }
}

}  // namespace

TEST_CASE("the solver agrees with plain alpha-beta on every size", "[othello]") {
  Random random(Seed{3});
  Engine engine;
  for (const int size : {4, 6, 8, 10}) {
    for (int round = 0; round < 54; ++round) {
      const Position position = plain::random_position(size, 1 + round % 9, random);
      INFO(to_text(diagram_of(position)));
      const int score = plain::exact_score(position);
      const Solution solution = engine.solve(position, {});
      require_solved(position, solution, score);
      REQUIRE(-plain::exact_score(plain::after(position, solution.line.front())) == score);
    }
  }
}

TEST_CASE("the solver agrees with plain alpha-beta where it uses its table and its evaluation", "[othello][slow]") {
  Random random(Seed{4});
  Engine engine;
  for (const int size : {6, 8, 10}) {
    for (const int empties : {12, 12, 13}) {
      const Position position = plain::random_position(size, empties, random);
      INFO(to_text(diagram_of(position)));
      require_solved(position, engine.solve(position, {}), plain::exact_score(position));
    }
  }
}

TEST_CASE("the strongest level plays 4 x 4 perfectly, whatever the other side does", "[othello]") {
  Random random(Seed{5});
  Engine engine;
  for (int game = 0; game < 6; ++game) {
    for (Position position = plain::start(4); !position.outcome(); position.play(random.pick(position.legal_moves()))) {
      const SearchResult result = engine.search(position, {.seed = Seed{random.next()}});
      REQUIRE(result.proved);
      REQUIRE(result.score == plain::exact_score(position));
      REQUIRE(result.score == -plain::exact_score(plain::after(position, result.move)));
    }
  }
}

TEST_CASE("the solver finds the published answers to the easier FFO problems", "[othello]") { require_ffo(1, 23, 1); }

TEST_CASE("the solver finds the published answers to FFO 24 to 35", "[othello][slow]") { require_ffo(24, 35, 1); }

TEST_CASE("threads prove the same scores as one", "[othello][threads]") { require_ffo(13, 22, GENERATE(2, 5)); }

TEST_CASE("a wipe-out is solved as 64 discs, with no moves left", "[othello]") {
  const auto position = test::position_after<Position>("d3 c3 b3 d2 e1 d6 d7 e3 f4");
  require_solved(position, Engine().solve(position, {}), -64);
}

TEST_CASE("a solution begins with the pass where one is forced", "[othello]") {
  Random random(Seed{6});
  for (int found = 0; found < 10;) {
    Position position = plain::random_position(8, 8, random);
    position.play(random.pick(position.legal_moves()));
    if (position.legal_moves() != std::vector{Move::pass()}) continue;
    ++found;
    require_solved(position, Engine().solve(position, {}), plain::exact_score(position));
  }
}

TEST_CASE("a solve stopped at any stage, a selective search to the end included, is unknown", "[othello]") {
  Random random(Seed{7});
  const Position position = plain::random_position(8, 18, random);
  std::vector<SearchResult> stages;
  const auto record = [&](const SearchResult& stage) { stages.push_back(stage); };
  REQUIRE(Engine().solve(position, {.progress = record}).proof != Proof::Unknown);
  REQUIRE(stages.back().proved);
  stages.pop_back();
  REQUIRE(stages.back().depth == 18);

  for (std::size_t last = 0; last < stages.size(); ++last) {
    REQUIRE_FALSE(stages[last].proved);
    std::stop_source source;
    std::size_t seen = 0;
    const auto stop_there = [&](const SearchResult&) {
      if (seen++ == last) source.request_stop();
    };
    const Solution solution = Engine().solve(position, {.stop = source.get_token(), .progress = stop_there});
    REQUIRE(solution.proof == Proof::Unknown);
    REQUIRE_FALSE(solution.score);
  }
}

}  // namespace parlour::othello
