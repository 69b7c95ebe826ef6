#include "base/errors.hpp"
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

Position under(const char* opening, std::string_view moves) {
  return test::position_after<Position>(moves, {{"opening", opening}});
}
std::optional<Refusal> refusal_of(const Position& position, std::string_view move) {
  return position.refusal(*position.notation().parse(move));
}

TEST_CASE("each tournament opening gives each step to the right seat, with the right number of moves", "[gomoku]") {
  struct Step {
    const char* opening;
    std::string moves;
    Seat seat;
    std::size_t count;
  };
  using enum Seat;
  const std::string four = "h8 white h9 black j10 white g7 ";
  const std::string ten =
      four + "ten offer:a1 offer:a2 offer:a3 offer:a4 offer:a5 offer:a6 offer:a7 offer:a8 offer:a9 ";
  // The counts are those of the squares that the rules name, less the stones in them.
  for (const Step& step :
       std::vector<Step>{{"pro", "", One, 1},
                         {"pro", "h8", Two, 224},
                         {"pro", "h8 h9", One, 225 - 25},
                         {"pro", "h8 h9 h11", Two, 222},
                         {"long-pro", "h8 a1", One, 225 - 49 - 1},
                         {"swap", "a1 h8", One, 223},
                         {"swap", "a1 h8 o15", Two, 2},
                         {"swap", "a1 h8 o15 black", One, 222},
                         {"taraguchi10", "", One, 1},
                         {"taraguchi10", "h8", Two, 2},
                         {"taraguchi10", "h8 black", One, 9 - 1},
                         {"taraguchi10", "h8 white", Two, 9 - 1},
                         {"taraguchi10", "h8 white h9", One, 2},
                         {"taraguchi10", "h8 white h9 black", One, 25 - 2},
                         {"taraguchi10", "h8 white h9 black j10 white", Two, 49 - 3},
                         {"taraguchi10", four, One, 3},
                         {"taraguchi10", four + "white", Two, 81 - 4},
                         {"taraguchi10", four + "white d4", One, 2},
                         {"taraguchi10", four + "white d4 black", Two, 220},
                         {"taraguchi10", four + "ten", One, 221},
                         {"taraguchi10", ten, One, 212},
                         {"taraguchi10", ten + "offer:b1", Two, 10},
                         {"taraguchi10", ten + "offer:b1 a3", Two, 220},
                         {"taraguchi10", ten + "offer:b1 a3 a4", One, 219},
                         {"soosyrv8", "h8", One, 9 - 1},
                         {"soosyrv8", "h8 h9", One, 25 - 2},
                         {"soosyrv8", "h8 h9 j10", Two, 2},
                         {"soosyrv8", "h8 h9 j10 black", One, 222},
                         {"soosyrv8", "h8 h9 j10 black a1", One, 8},
                         {"soosyrv8", "h8 h9 j10 black a1 two", Two, 2},
                         {"soosyrv8", "h8 h9 j10 black a1 two white", One, 221},
                         {"soosyrv8", "h8 h9 j10 black a1 two white offer:g9 offer:i9", Two, 2},
                         {"soosyrv8", "h8 h9 j10 black a1 two white offer:g9 offer:i9 i9", Two, 220}}) {
    INFO(step.opening << ": " << step.moves);
    const Position position = under(step.opening, step.moves);
    CHECK(position.seat_to_move() == step.seat);
    CHECK(position.legal_moves().size() == step.count);
    CHECK((!position.in_opening() || !position.instruction().empty()));
  }
}

TEST_CASE("no two offers are mirror images, and only an offer can be kept", "[gomoku]") {
  const std::string upright = "h8 h9 h10 white h7 three black offer:g9 ";
  CHECK(refusal_of(under("soosyrv8", upright), "offer:g9") == kOfferedAlready);
  CHECK(refusal_of(under("soosyrv8", upright), "offer:i9") == kOfferedAlready);
  CHECK(refusal_of(under("soosyrv8", upright), "offer:g8") == std::nullopt);
  CHECK(refusal_of(under("soosyrv8", upright), "g8") == kMustOffer);
  CHECK(refusal_of(under("soosyrv8", "h8 h9 h10 white g7 three black offer:g9"), "offer:i9") == std::nullopt);
  // A half turn about the middle of these four leaves them as they are.
  CHECK(refusal_of(under("soosyrv8", "h8 h9 i9 white i8 two black offer:g7"), "offer:j10") == kOfferedAlready);

  const Position offered = under("soosyrv8", upright + "offer:g8 offer:g7");
  CHECK(refusal_of(offered, "i9") == kNotOffered);
  const Position kept = under("soosyrv8", upright + "offer:g8 offer:g7 g8");
  CHECK(kept.at(kept.notation().parse("g8")->cell) == Side::First);
  CHECK(kept.grid().stones() == 5);
  CHECK(kept.to_move() == Side::Second);
}

TEST_CASE("Renju's openings bring its rules, and those with a centre need one", "[gomoku]") {
  CHECK(under("taraguchi10", "").rules() == Rules::Renju);
  CHECK_THROWS_AS(Position::Setup::from({{"opening", "soosyrv8"}, {"rules", "caro"}}), OptionError);
  CHECK_THROWS_AS(Position::Setup::from({{"opening", "pro"}, {"size", "20"}}), OptionError);
}

}  // namespace
}  // namespace parlour::gomoku
