#include "base/random.hpp"
#include "rules/othello/position.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace parlour::othello {
namespace {

/// The plain twin of the bitboards: it walks the eight directions cell by cell.
std::vector<Cell> walked_flips(const Position& position, Cell from) {
  std::vector<Cell> turned;
  for (int way = 0; way < 9 && !position.at(from); ++way) {
    const auto next = [&](Cell cell) { return Cell{cell.column + way % 3 - 1, cell.row + way / 3 - 1}; };
    std::vector<Cell> run;
    Cell cell = next(from);
    for (; position.at(cell) == other(position.to_move()); cell = next(cell)) run.push_back(cell);
    if (position.at(cell) == position.to_move()) turned.insert(turned.end(), run.begin(), run.end());
  }
  std::ranges::sort(turned);
  return turned;
}

}  // namespace

TEST_CASE("the bitboards turn the discs that a walk in eight directions turns") {
  const int size = GENERATE(4, 6, 8, 10);
  Random random(Seed{7});
  std::vector<std::string> wrong;
  for (int board = 0; board < 500; ++board) {
    Diagram diagram{size, {}, Side::First};
    const std::array<std::optional<Side>, 4> contents{std::nullopt, Side::First, Side::Second, Side::Second};
    for (int i = 0; i < size * size; ++i) diagram.cells.push_back(random.pick(contents));
    const Position position(Position::Setup{{size, diagram}});
    for (int i = 0; i < size * size; ++i) {
      const Move move = Move::at({i % size, i / size});
      std::vector<Cell> turned;
      if (!position.refusal(move)) turned = std::get<DiscsFlipped>(Position(position).play(move)[1]).cells;
      std::ranges::sort(turned);
      if (turned != walked_flips(position, move.cell)) wrong.push_back(to_text(diagram));
    }
  }
  CHECK_THAT(wrong, Catch::Matchers::Equals(std::vector<std::string>{}));
}

TEST_CASE("a player with no legal move passes, and nobody else may") {
  auto position = test::position_after<Position>("f5 f6 d3 g5 h5 h4 f7 h6");
  REQUIRE(position.legal_moves() == std::vector{Move::pass()});
  position.play(Move::pass());
  CHECK(position.legal_moves() == std::vector{test::move_named(position, "c5"), test::move_named(position, "e7")});
  CHECK(position.refusal(Move::pass()) == kMustMove);
}

TEST_CASE("a side that is wiped out loses at once, and the empty cells go to the winner") {
  const auto position = test::position_after<Position>("d3 c3 b3 d2 e1 d6 d7 e3 f4");
  CHECK(position.outcome() == Outcome{Side::First});
  CHECK(count(position.discs(Side::First)) == 13);
  CHECK(position.final_score(Side::First) == 64);
  CHECK(position.refusal(test::move_named(position, "a1")) == kGameOver);
}

TEST_CASE("equal discs are a draw") {
  CHECK(test::position_after<Position>("", {{"position", "XXXX XXXX OOOO OOOO X"}}).outcome() == Outcome{});
}

TEST_CASE("each wrong cell is refused with its own reason") {
  const auto position = test::position_after<Position>("");
  CHECK(position.refusal(test::move_named(position, "d4")) == kOccupied);
  CHECK(position.refusal(test::move_named(position, "a1")) == kTurnsNothing);
  CHECK(position.refusal(test::move_named(position, "i1")) == kOffBoard);
  CHECK(position.refusal(test::move_named(position, "a0")) == kOffBoard);
}

}  // namespace parlour::othello
