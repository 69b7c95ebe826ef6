#include <map>
#include <set>

#include "base/random.hpp"
#include "rules/gomoku/position.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/reference.hpp"

namespace parlour::gomoku {
namespace {

Position renju_after(std::string_view moves) { return test::position_after<Position>(moves, {{"rules", "renju"}}); }

std::set<std::string> forbidden_names(const Position& position) {
  std::set<std::string> names;
  for (const ForbiddenCell& each : position.forbidden()) names.insert(position.notation().text(each.cell));
  return names;
}

/// The definition word for word, on lines of text: slow, and sharing nothing with the real one.
class PlainRenju {
 public:
  explicit PlainRenju(const Diagram& diagram) : rows_(rows_of(diagram)) {}

  std::string foul(Cell cell) {
    mark(cell) = 'X';
    std::string name = foul_of_placed(cell);
    mark(cell) = '.';
    return name;
  }

 private:
  static constexpr int kReach = 7;

  char& mark(Cell cell) { return rows_[cell.row][cell.column]; }

  /// The line with `cell` in its middle; cells off the board count as White's.
  std::string line(Cell cell, Direction direction) {
    std::string text;
    for (int step = -kReach; step <= kReach; ++step) {
      const Cell there = stepped(cell, direction, step);
      text += on_board(there, static_cast<int>(rows_.size())) ? mark(there) : 'O';
    }
    return text;
  }

  /// Where the unbroken stones through the middle begin, and how many they are.
  static std::pair<std::size_t, std::size_t> span(const std::string& text) {
    const std::size_t first = text.find_last_not_of('X', kReach) + 1;
    return {first, std::min(text.find_first_not_of('X', kReach), text.size()) - first};
  }

  static std::string with_stone(std::string text, std::size_t at) {
    text[at] = 'X';
    return text;
  }

  /// Each four is a set of four stones, however many cells complete it.
  static std::size_t fours(const std::string& text) {
    std::set<std::set<std::size_t>> found;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const auto [first, length] = span(with_stone(text, at));
      if (text[at] != '.' || length != 5) continue;
      std::set<std::size_t> stones{first, first + 1, first + 2, first + 3, first + 4};
      stones.erase(at);
      found.insert(stones);
    }
    return found.size();
  }

  bool five_at(Cell cell) {
    return std::ranges::any_of(kLineDirections,
                               [&](Direction way) { return span(with_stone(line(cell, way), kReach)).second == 5; });
  }

  bool three(Cell cell, Direction direction) {
    const std::string text = line(cell, direction);
    for (int at = 0; at <= 2 * kReach; ++at) {
      const std::string four = with_stone(text, at);
      const auto [first, length] = span(four);
      if (text[at] != '.' || length != 4 || span(text).second == 4) continue;
      const auto wins = [&](std::size_t end) { return four[end] == '.' && span(with_stone(four, end)).second == 5; };
      const Cell extension = stepped(cell, direction, at - kReach);
      if (wins(first - 1) && wins(first + 4) && !five_at(extension) && foul(extension).empty()) return true;
    }
    return false;
  }

  std::string foul_of_placed(Cell cell) {
    if (five_at(cell)) return "";
    std::size_t four_count = 0;
    for (const Direction direction : kLineDirections) {
      if (span(line(cell, direction)).second > 5) return "overline";
      four_count += fours(line(cell, direction));
    }
    if (four_count >= 2) return "double-four";
    return std::ranges::count_if(kLineDirections, [&](Direction way) { return three(cell, way); }) >= 2 ? "double-three"
                                                                                                        : "";
  }

  std::vector<std::string> rows_;
};

TEST_CASE("each foul is refused by its name, and only to Black in renju", "[gomoku]") {
  const Move g8 = Move::at({6, 7});
  CHECK(renju_after("d8 a1 e8 a3 f8 a5 h8 a7 i8 a9").refusal(g8) == kOverline);
  CHECK(renju_after("d8 a1 f8 a3 h8 a5 j8 a7").refusal(g8) == kDoubleFour);
  CHECK(renju_after("h8 a1 i8 a3 g9 a5 g10 a7").refusal(g8) == kDoubleThree);
  CHECK_FALSE(renju_after("a1 h8 a3 i8 a5 g9 a7 g10 a9").refusal(g8));
  CHECK_FALSE(test::position_after<Position>("h8 a1 i8 a3 g9 a5 g10 a7").refusal(g8));
}

TEST_CASE("a four with a three is allowed", "[gomoku]") {
  CHECK_FALSE(renju_after("h8 a1 i8 a3 j8 k8 g9 a5 g10 a7").refusal(Move::at({6, 7})));
}

TEST_CASE("cells that other programs have misjudged are forbidden rightly", "[gomoku]") {
  CHECK(forbidden_names(renju_after("l9 k2 k11 j7 j11 i8 m8 f5 k12 m7 i9 n1 i12 c8")) == std::set<std::string>{"l12"});
  CHECK(forbidden_names(renju_after("h8 g6 f6 g5 f7 g4 h7 g3 g2 a1")).contains("g7"));
}

TEST_CASE("a pass is a legal move only when every empty cell is forbidden to Black", "[gomoku]") {
  auto position =
      test::position_after<Position>("", {{"rules", "renju"}, {"position", "XXX-XXOOXXOOXXOOXXOOXXOOXXOOXXOOXXOO X"}});
  REQUIRE(position.legal_moves() == std::vector{Move::pass()});
  CHECK_FALSE(position.refusal(Move::pass()));
  CHECK(std::get<Passed>(position.play(Move::pass()).at(0)).side == Side::First);
  CHECK(position.legal_moves() == std::vector{Move::at({3, 0})});
  CHECK(position.refusal(Move::pass()) == kMustMove);
}

TEST_CASE("the forbidden cells of the reference positions are found exactly", "[gomoku]") {
  for (const auto& row : test::reference_rows("gomoku/renju-forbidden.tsv")) {
    const std::vector<std::string> cells = split(row[1], " -");
    INFO(row[0] << " (" << row[2] << ")");
    CHECK(forbidden_names(renju_after(row[0])) == std::set<std::string>(cells.begin(), cells.end()));
  }
}

TEST_CASE("fouls agree with the plain definition on crowded boards", "[gomoku]") {
  Random random(Seed{6});
  std::map<std::string, int> seen;
  for (int board = 0; board < 300; ++board) {
    const int size = 7 + random.below(9);
    const int black = 18 + random.below(22);
    const int white = random.below(12);
    Diagram diagram{size, std::vector<std::optional<Side>>(size * size)};
    for (auto& cell : diagram.cells) {
      if (const int draw = random.below(100); draw < black + white) cell = draw < black ? Side::First : Side::Second;
    }
    const StoneGrid grid({size, diagram});
    PlainRenju plain(diagram);
    std::vector<std::string> found;
    std::vector<std::string> expected;
    for (const Move move : grid.placements()) {
      found.emplace_back(renju_foul(grid, move.cell).value_or(Refusal{}).code);
      ++seen[expected.emplace_back(plain.foul(move.cell))];
    }
    INFO(to_text(diagram));
    REQUIRE(found == expected);
  }
  for (const char* const name : {"overline", "double-four", "double-three"}) CHECK(seen[name] > 100);
}

}  // namespace
}  // namespace parlour::gomoku
