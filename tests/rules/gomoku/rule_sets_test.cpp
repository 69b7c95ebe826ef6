#include "base/errors.hpp"
#include "rules/gomoku/position.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace parlour::gomoku {
namespace {

/// The last of `moves`, judged as the Gomocup referee writes it: B or W wins, - plays on, F is forbidden.
char referee_verdict(const std::string& moves, std::string_view rules) {
  const std::size_t cut = moves.rfind(' ');
  auto position = test::position_after<Position>(moves.substr(0, cut), {{"rules", std::string(rules)}});
  const Move last = test::move_named(position, moves.substr(cut + 1));
  if (position.refusal(last)) return 'F';
  position.play(last);
  if (!position.outcome()) return '-';
  return position.outcome() == Outcome{Side::First} ? 'B' : 'W';
}

BoardEvents events_of(const std::string& before, std::string_view move, const std::string& rules) {
  auto position = test::position_after<Position>(before, {{"rules", rules}});
  return position.play(test::move_named(position, move));
}

TEST_CASE("each rule set judges a line as the Gomocup referee does", "[gomoku]") {
  // Freestyle, standard, renju, caro, caro with overlines.
  const std::vector<std::pair<std::string, std::string>> cases{
      {"d8 a1 e8 a3 f8 a5 h8 a7 i8 a9 g8", "B-F-B"},
      {"a1 d8 a3 e8 a5 f8 a7 h8 a9 i8 a11 g8", "W-W-W"},
      {"e8 d8 f8 j8 g8 a1 h8 a3 i8", "BBB--"},
      {"a8 f8 b8 a1 c8 a3 d8 a5 e8", "BBBBB"},
      {"e8 d8 f8 k8 g8 a1 h8 a3 i8", "BBBBB"},
      {"d8 c8 e8 j8 f8 a1 h8 a3 i8 a5 g8", "B-F-B"},
      {"d8 a1 e8 a3 f8 a5 h8 a7 i8 a9 g4 a11 g5 a13 g6 a15 g7 o1 g8", "BBBBB"}};
  for (const auto& [moves, expected] : cases) {
    std::string verdicts;
    for (const auto& rules : kRuleNames) verdicts += referee_verdict(moves, rules.name);
    INFO(moves);
    CHECK(verdicts == expected);
  }
}

TEST_CASE("a six that does not win says why", "[gomoku]") {
  const BoardEvents events = events_of("d8 a1 e8 a3 f8 a5 h8 a7 i8 a9", "g8", "standard");
  REQUIRE(events.size() == 2);
  CHECK(std::get<LineVoid>(events[1]).line.size() == 6);
  CHECK(std::get<LineVoid>(events[1]).reason.english.find("exactly five") != std::string_view::npos);
}

TEST_CASE("a five that is shut at both ends says why it does not win in caro", "[gomoku]") {
  const BoardEvents events = events_of("e8 d8 f8 j8 g8 a1 h8 a3", "i8", "caro");
  REQUIRE(events.size() == 2);
  CHECK(std::get<LineVoid>(events[1]).line == std::vector<Cell>{{4, 7}, {5, 7}, {6, 7}, {7, 7}, {8, 7}});
  CHECK(std::get<LineVoid>(events[1]).reason.english.find("both ends") != std::string_view::npos);
}

TEST_CASE("a five and a six at once win by the five, and nothing is called void", "[gomoku]") {
  const BoardEvents events = events_of("d8 a1 e8 a3 f8 a5 h8 a7 i8 a9 g4 a11 g5 a13 g6 a15 g7 o1", "g8", "standard");
  REQUIRE(events.size() == 2);
  CHECK(std::get<GameOver>(events[1]).line == std::vector<Cell>{{6, 7}, {6, 8}, {6, 9}, {6, 10}, {6, 11}});
}

TEST_CASE("a set-up board is judged by its own rule set", "[gomoku]") {
  const std::string six = "XXXXXX" + std::string(30, '-') + " O";
  CHECK(test::position_after<Position>("", {{"position", six}}).outcome() == Outcome{Side::First});
  CHECK_FALSE(test::position_after<Position>("", {{"position", six}, {"rules", "standard"}}).outcome());
}

TEST_CASE("a full gomoku board is a draw", "[gomoku]") {
  CHECK(test::position_after<Position>("e1", {{"position", "XXOOXOOXXOXXOOXOOXXOXXOO- X"}}).outcome() == Outcome{});
}

TEST_CASE("swap2 cannot start from a set-up board", "[gomoku]") {
  CHECK_THROWS_AS(Position::Setup::from({{"opening", "swap2"}, {"position", std::string(25, '-') + " X"}}),
                  OptionError);
}

}  // namespace
}  // namespace parlour::gomoku
