#include "rules/gomoku/position.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

namespace parlour::gomoku {
namespace {

Position swap2_after(std::string_view moves) { return test::position_after<Position>(moves, {{"opening", "swap2"}}); }

TEST_CASE("in swap2 each step belongs to the right seat and colour, and is explained", "[gomoku]") {
  struct Step {
    std::string_view moves;
    Seat seat;
    Side colour;
  };
  for (const Step& step : std::vector<Step>{{"", Seat::One, Side::First},
                                            {"h8", Seat::One, Side::Second},
                                            {"h8 h9", Seat::One, Side::First},
                                            {"h8 h9 k8", Seat::Two, Side::Second},
                                            {"h8 h9 k8 black", Seat::One, Side::Second},
                                            {"h8 h9 k8 white", Seat::Two, Side::Second},
                                            {"h8 h9 k8 add", Seat::Two, Side::Second},
                                            {"h8 h9 k8 add c3", Seat::Two, Side::First},
                                            {"h8 h9 k8 add c3 c4", Seat::One, Side::Second},
                                            {"h8 h9 k8 add c3 c4 black", Seat::Two, Side::Second},
                                            {"h8 h9 k8 add c3 c4 white", Seat::One, Side::Second}}) {
    INFO(step.moves);
    const Position position = swap2_after(step.moves);
    CHECK(position.seat_to_move() == step.seat);
    CHECK(position.to_move() == step.colour);
    CHECK_FALSE(position.instruction().empty());
  }
}

TEST_CASE("after a swap the second seat plays Black to the end", "[gomoku]") {
  const Position position = swap2_after("h8 h9 k8 black a1");
  CHECK(position.seat_of(Side::First) == Seat::Two);
  CHECK(position.seat_to_move() == Seat::Two);
  CHECK(position.at({7, 7}) == Side::First);
  CHECK(position.instruction().empty());
}

TEST_CASE("a choice is the only move while one is due, and no move at any other time", "[gomoku]") {
  const Move black{Move::Kind::TakeFirst};
  const Move white{Move::Kind::TakeSecond};
  const Move add{Move::Kind::AddTwo};
  CHECK(swap2_after("h8 h9 k8").legal_moves() == std::vector{black, white, add});
  CHECK(swap2_after("h8 h9 k8").refusal(Move::at({0, 0})) == kMustChoose);
  CHECK(swap2_after("h8 h9 k8").refusal(Move::pass()) == kMustChoose);
  CHECK(swap2_after("h8 h9 k8 add c3 c4").legal_moves() == std::vector{black, white});
  CHECK(swap2_after("h8 h9 k8 add c3 c4").refusal(add) == kNoChoice);
  CHECK(swap2_after("h8 h9").refusal(black) == kNoChoice);
  CHECK(test::position_after<Position>("h8 h9 k8").refusal(black) == kNoChoice);
}

TEST_CASE("a choice is reported with the seat that made it", "[gomoku]") {
  const BoardEvents events = swap2_after("h8 h9 k8").play({Move::Kind::TakeFirst});
  REQUIRE(events.size() == 1);
  CHECK(std::get<ChoiceMade>(events[0]).seat == Seat::Two);
  CHECK(std::get<ChoiceMade>(events[0]).choice.kind == Move::Kind::TakeFirst);
}

}  // namespace
}  // namespace parlour::gomoku
