#include <set>

#include "engine/gomoku/engine.hpp"
#include "engine/gomoku/prover.hpp"
#include "engine/gomoku/searcher.hpp"
#include "plain.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/reference.hpp"

namespace parlour::gomoku {
namespace {

std::optional<Outcome> replayed(Position position, const std::vector<Move>& line) {
  for (const Move move : line) {
    if (position.refusal(move)) return std::nullopt;
    position.play(move);
  }
  return position.outcome();
}

using WinFinder = std::optional<ForcedWin> (*)(const Position&, const Network&, Table&, std::uint64_t nodes);

std::optional<ForcedWin> by_threats(const Position& position, const Network& network, Table& table,
                                    std::uint64_t nodes) {
  Meter meter({nodes});
  return win_by_threats(Board(position), network, table, meter);
}

std::optional<ForcedWin> by_search(const Position& position, const Network& network, Table& table,
                                   std::uint64_t nodes) {
  const RootMove best =
      Searcher(Board(position), network, table, {.budget = {nodes}, .hurry_if_forced = false}).run().front();
  return is_win(best.score) ? std::optional(ForcedWin{best.move, kWin - best.score}) : std::nullopt;
}

/// Holds `find` to its word: the rules supply every defence, and it must win against each.
bool wins_against_all(WinFinder find, const Position& position, const Network& network, Table& table,
                      std::set<std::string>& won) {
  if (!won.insert(to_text(diagram_of(position))).second) return true;
  const auto win = find(position, network, table, 500'000);
  if (!win || position.refusal(move_of(win->move))) return false;
  const Position next = plain::after(position, move_of(win->move));
  if (next.outcome()) return plain::has_won(next, position.to_move());
  return std::ranges::all_of(next.legal_moves(), [&](Move defence) {
    const Position defended = plain::after(next, defence);
    return !defended.outcome() && wins_against_all(find, defended, network, table, won);
  });
}

TEST_CASE("small endings are solved as trying every game solves them", "[gomoku][slow]") {
  Random random(Seed{5});
  Engine engine;
  for (const auto& rules : kRuleNames) {
    std::map<Proof, int> seen;
    for (int trial = 0; trial < 60; ++trial) {
      const auto fours = trial % 3 == 0 ? plain::Fours::Allowed : plain::Fours::Avoided;
      const Position position = plain::crowded(rules.value, 9, 8, fours, random);
      if (position.grid().stones() < 72) continue;
      INFO(rules.name << " " << to_text(diagram_of(position)));
      std::map<std::string, int> known;
      const int truth = plain::true_result(position, known);
      const Solution solution = engine.solve(position, {});
      REQUIRE(solution.proof == (truth == 0 ? Proof::Draw : truth > 0 ? Proof::Win : Proof::Loss));
      const Side winner = truth > 0 ? position.to_move() : other(position.to_move());
      REQUIRE(replayed(position, solution.line) == (truth == 0 ? Outcome{} : Outcome{winner}));
      ++seen[solution.proof];

      const SearchResult best = engine.search(position, {.level = {7}});
      if (best.proved) REQUIRE((best.score > 0 ? 1 : -1) == truth);
    }
    CHECK(seen.size() == 3);
  }
}

TEST_CASE("a claimed win holds against every legal defence", "[gomoku][slow]") {
  Random random(Seed{6});
  for (const auto& rules : kRuleNames) {
    const Network network(trained_weights(), rules.value);
    for (int wins = 0; wins < 16;) {
      const Position position = plain::crowded(rules.value, 8, 22 + random.below(10), plain::Fours::Avoided, random);
      Table table(1 << 18);
      const WinFinder find = wins % 2 == 0 ? by_threats : by_search;
      const auto win = find(position, network, table, 2000);
      if (!win || win->plies < 9) continue;
      ++wins;
      INFO(rules.name << " " << to_text(diagram_of(position)));
      std::set<std::string> won;
      REQUIRE(wins_against_all(find, position, network, table, won));
    }
  }
}

TEST_CASE("White wins by a four whose only block is forbidden", "[gomoku]") {
  const std::string moves = "h8 g6 f6 g5 f7 g4 h7 a1 g2";
  const auto position = test::position_after<Position>(moves, {{"rules", "renju"}});
  const Solution solution = Engine().solve(position, {});
  CHECK(solution.proof == Proof::Win);
  CHECK(solution.line.size() == 3);
  CHECK(replayed(position, solution.line) == Outcome{Side::Second});
}

TEST_CASE("in caro a four is stopped by shutting its far end, even with both ends open", "[gomoku]") {
  const auto position = test::position_after<Position>("e8 c8 f8 a1 g8 a15 h8", {{"rules", "caro"}});
  const SearchResult best = Engine().search(position, {.level = {6}});
  CHECK(position.notation().text(best.move) == "i8");
  CHECK_FALSE(best.proved);
  CHECK(Engine().solve(test::position_after<Position>("e8 c8 f8 a1 g8 a15 h8"), {}).proof == Proof::Loss);
}

TEST_CASE("the empty board of five by five is a draw", "[gomoku]") {
  const auto position = test::position_after<Position>("", {{"size", "5"}});
  const Solution solution = Engine().solve(position, {});
  CHECK(solution.proof == Proof::Draw);
  CHECK(replayed(position, solution.line) == Outcome{});
}

TEST_CASE("a finished game is solved by its result, and a stopped solve claims nothing", "[gomoku]") {
  CHECK(Engine().solve(test::position_after<Position>("a1 b1 a2 b2 a3 b3 a4 b4 a5"), {}).proof == Proof::Loss);
  const std::stop_source stop;
  stop.request_stop();
  const Solution solution = Engine().solve(test::position_after<Position>("h8 h9"), {.stop = stop.get_token()});
  CHECK(solution.proof == Proof::Unknown);
  CHECK(solution.line.empty());
}

TEST_CASE("the reference wins are proved, each with a line that replays to five", "[gomoku][slow]") {
  Engine engine;
  for (const auto& row : test::reference_rows("gomoku/forced-wins.tsv")) {
    if (row[4] == "6") continue;  // The hardest grade is the benchmark's.
    INFO(row[1]);
    const auto position = test::position_after<Position>(row[1], {{"rules", row[0]}});
    const Solution solution = engine.solve(position, {});
    CHECK(solution.proof == Proof::Win);
    CHECK(replayed(position, solution.line) == Outcome{position.to_move()});
  }
}

}  // namespace
}  // namespace parlour::gomoku
