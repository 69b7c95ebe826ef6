#include "platform/resources.hpp"
#include "scenes/games/catalogue.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/rig.hpp"
#include "scenes/routes.hpp"
#include "scenes/screens/trial/trial_scene.hpp"
#include "support/catch.hpp"

namespace parlour::test {
namespace {

using ui::Key;

std::string on_the_board(Rig& rig) {
  return joined(dynamic_cast<scenes::TrialScene&>(*rig.stage.top()).shown().record().moves.line(), " ");
}

void check_every_size(Rig& rig) {
  for (const platform::PixelSize size : kWindowSizes) {
    rig.resize(size);
    rig.settle();
    CAPTURE(rig.scene(), size.width, size.height);
    CHECK_THAT(rig.layout_faults(), Catch::Matchers::Equals(std::vector<std::string>{}));
  }
  rig.resize(kWindowSizes.front());
}

/// O has lost by allowing a fork with its second move, and the review is at that move.
void review_a_loss(Rig& rig) {
  rig.start("tictactoe", {}, "a1 b2 c3 c1 a3 a2 b3", {"computer:8", "human"});
  rig.settle();
  rig.click_on("Review");
  rig.settle();
  rig.type("t");
  rig.settle();
}

}  // namespace

TEST_CASE("a hint names a move and marks the game, and a second press shows the values", "[coach]") {
  Rig rig;
  rig.start("tictactoe", {}, "a1 b2 c3 c1");
  rig.control('h');
  rig.settle();
  CHECK(rig.shows("a3 makes a fork"));
  CHECK(rig.shows("With hints"));
  CHECK(rig.library.to_continue({"tictactoe"})->record.assistance == Assistance{true, false});
  CHECK_FALSE(rig.shows("Win"));
  rig.control('h');
  rig.settle();
  CHECK(rig.shows("Win"));
  check_every_size(rig);
  rig.control('z');
  rig.settle();
  CHECK(rig.shows("With hints and undo"));
  CHECK_FALSE(rig.shows("Hint:"));
}

TEST_CASE("the review hides the better move until it is asked for, and then plays its line", "[coach]") {
  Rig rig;
  review_a_loss(rig);
  CHECK(on_the_board(rig) == "a1 b2 c3 c1");
  CHECK(rig.shows("4. c1 allows a fork"));
  CHECK(rig.shows("It allowed a fork"));
  CHECK(rig.shows("Can you do better?"));
  check_every_size(rig);
  rig.control('h');
  rig.settle();
  CHECK((rig.shows("The best move is") && rig.shows("Draw") && rig.shows("Loss")));
  check_every_size(rig);
  rig.control('h');
  rig.until([&] { return split(on_the_board(rig)).size() == 9; });
  rig.press(Key::Escape);
  CHECK(on_the_board(rig) == "a1 b2 c3 c1");
}

TEST_CASE("a retry meets the engine's answer, until a good move is found", "[coach]") {
  Rig rig;
  review_a_loss(rig);
  rig.type("\na3\n");
  rig.until([&] { return on_the_board(rig) == "a1 b2 c3 a3 c1"; });
  CHECK(rig.shows("a3 is a blunder"));
  check_every_size(rig);
  rig.type("\n" + std::string(GENERATE("a2", "b1", "b3", "c2")) + "\n");
  rig.settle();
  CHECK(rig.shows("is the best move"));
  rig.press(Key::Escape);
  CHECK(on_the_board(rig) == "a1 b2 c3 c1");
  rig.press(Key::Escape);
  rig.settle();
  CHECK(rig.scene() == "result");
}

TEST_CASE("a review can be followed by ear", "[coach]") {
  Rig rig;
  review_a_loss(rig);
  CHECK(rig.heard("review 4 c1 blunder"));
  CHECK(
      rig.heard("note ?? c1 was a blunder. It allowed a fork: two threats at once, and only one can be blocked. "
                "That turns a proved draw into a proved loss in 2 moves."));
  rig.type("\n");
  rig.press(Key::Up);
  rig.type("b2\n");
  rig.type("c1\n");
  rig.until([&] { return rig.heard("board move x a3"); });
  CHECK(std::ranges::any_of(rig.announced, [](const std::string& line) { return line.starts_with("cursor b"); }));
  CHECK((rig.heard("notice b2 is occupied.") && rig.heard("verdict c1 blunder")));
}

TEST_CASE("the review of a resigned game ends by saying so", "[coach]") {
  Rig rig;
  Record record{.game = {"tictactoe"}, .moves = {"a1", "b2"}, .players = {{"Ann"}, {"Bo"}}};
  record.ending = Ending::lost_by(Seat::One, Ending::Cause::Resigned);
  test::review_game(rig.house, record);
  rig.settle();
  CHECK((rig.shows("Bo wins") && rig.shows("X resigned.")));
}

TEST_CASE("a review opens at once the second time, and steps over a pass", "[coach]") {
  Rig rig;
  rig.start("othello", {}, "f5 f6 d3 g5 h5 h4 f7 h6 c5");
  rig.control('r');
  rig.settle();
  check_every_size(rig);
  rig.press(Key::Escape);
  rig.control('r');
  rig.frame();
  CHECK(rig.shows("The game turned at move"));
  rig.press(Key::End);
  rig.press(Key::Left);
  CHECK(on_the_board(rig).ends_with("h6 pass"));
  rig.press(Key::Left);
  CHECK(on_the_board(rig).ends_with("f7"));
}

TEST_CASE("a reviewed mistake is the first puzzle, and the same move does not solve it", "[coach]") {
  Rig rig;
  review_a_loss(rig);
  test::show_title(rig.house);
  rig.type("p");
  rig.settle();
  CHECK(rig.shows("In your game you played c1 here."));
  rig.type("c1\n");
  rig.settle();
  CHECK(rig.heard("puzzle failed"));
  rig.type("\nb1\n");
  rig.settle();
  CHECK(rig.heard("puzzle solved"));
}

TEST_CASE("every board game's lesson can be played through by any of its marked cells", "[coach]") {
  const GameId game{GENERATE("othello", "gomoku", "tictactoe")};
  const bool first_cell = GENERATE(true, false);
  Rig rig;
  test::show_title(rig.house, game);
  rig.type("n");
  rig.click_on("First steps");
  for (const scenes::LessonStep& step : scenes::look_of(game).lesson()) {
    CAPTURE(step.title.english());
    if (first_cell) check_every_size(rig);
    const std::vector<std::string> cells = split(step.answers);
    rig.type((first_cell ? cells.front() : cells.back()) + "\n");
    rig.settle();
    REQUIRE(rig.shows(step.moral.english()));
    rig.type("\n");
  }
  CHECK(rig.scene() == "setup");
  CHECK_FALSE(rig.library.to_continue(game));
}

}  // namespace parlour::test
