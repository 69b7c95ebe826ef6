// The review's summary, its walk through the mistakes, and the lines that are tried in it.
#include "library/reviews.hpp"
#include "scenes/rig.hpp"
#include "scenes/screens/trial/trial_scene.hpp"
#include "support/catch.hpp"

namespace parlour::test::walk {
namespace {

using ui::Key;

/// O allows a fork, X misses it, and O then misses a block.
Record eventful() {
  return checked({.game = {"tictactoe"}, .moves = split("a1 b2 c3 c1 b1 a2 c2 b3 a3"), .players = {{"Ann"}, {"Bo"}}});
}

Record lost_by_o() {
  return checked({.game = {"tictactoe"}, .moves = split("a1 b2 c3 c1 a3 a2 b3"), .players = {{"Ann"}, {"Bo"}}});
}

void open(Rig& rig, const Record& record, bool at_turning_point = false) {
  rig.house.go(scenes::route::Review{{rig.library.new_key(), record}, at_turning_point});
  rig.settle();
}

std::string board_of(Rig& rig) {
  return joined(dynamic_cast<scenes::TrialScene&>(*rig.stage.top()).shown().record().moves.line(), " ");
}

void check_layout(Rig& rig) {
  for (const platform::PixelSize size : kWindowSizes) {
    rig.resize(size);
    rig.settle();
    CAPTURE(size.width, size.height, board_of(rig));
    CHECK_THAT(rig.layout_faults(), Catch::Matchers::Equals(std::vector<std::string>{}));
  }
  rig.resize(kWindowSizes.front());
  rig.settle();
}

}  // namespace

TEST_CASE("a review opens on the game's story, or where it is asked to on the turning point", "[coach]") {
  Rig rig;
  open(rig, lost_by_o());
  CHECK(
      rig.heard("note Ann wins. The opening was even. The game turned at move 4, when O played c1. "
                "From there X never let go, and won."));
  CHECK((rig.shows("100%") && rig.shows("Blunders") && rig.shows("5. a3")));
  check_layout(rig);
  rig.press(Key::Escape);
  open(rig, lost_by_o(), true);
  CHECK(rig.shows("4. c1 allows a fork"));
}

TEST_CASE("the gold button goes to each mistake, then shows its better move, and ends at the summary", "[coach]") {
  Rig rig;
  open(rig, eventful());
  std::vector<std::string> labels;
  do {
    labels.push_back(rig.find("onward").label.english());
    rig.click_on("onward");
    rig.settle();
    rig.wait(std::chrono::seconds(1));
  } while (labels.back() != "Back to the summary" && labels.size() < 20);
  REQUIRE(labels.size() >= 5);
  CHECK(labels[1] == "Show the better move");
  CHECK(labels[2].starts_with("Next mistake (2 of"));
  CHECK((rig.heard("review 4 c1 blunder") && rig.heard("review 5 b1 blunder") && rig.shows("Accuracy")));
}

TEST_CASE("the two moves stand side by side, with the lesson one key away", "[coach]") {
  Rig rig;
  const auto [game, moves] =
      GENERATE(std::pair("othello", "f5 f4 e3 f2 g4"), std::pair("gomoku", "h8 a1 i8 a15 j8 o1 o15"));
  open(rig, checked({.game = {game}, .moves = split(moves), .players = {{"Ann"}, {"Bo"}}}));
  rig.press(Key::End);
  rig.settle();
  CHECK(rig.shows("Can you do better?"));
  rig.type(" ");
  rig.settle();
  CHECK_FALSE(rig.shows("Can you do better?"));
  check_layout(rig);
  if (std::string_view(game) == "gomoku") {
    rig.type("]");
    rig.until([&] { return rig.heard("board over black"); });
  }
  rig.type("w");
  check_layout(rig);
  rig.type("vy");
  rig.settle();
  CHECK(rig.scene() == "why");
}

TEST_CASE("a tried line stays as a variation, to step along and return to, and the game is copied as played",
          "[coach]") {
  Rig rig;
  open(rig, lost_by_o(), true);
  rig.type("a3\n");
  rig.until([&] { return board_of(rig) == "a1 b2 c3 a3 c1"; });
  rig.press(Key::Left);
  CHECK(board_of(rig) == "a1 b2 c3 a3");
  rig.control('h');
  rig.settle();
  CHECK(board_of(rig) == "a1 b2 c3 a3");
  rig.press(Key::Home);
  rig.type("tz");
  rig.press(Key::Right);
  CHECK(board_of(rig) == "a1 b2 c3 a3 c1");
  rig.type("w");
  rig.settle();
  CHECK(rig.shows("(a3?? c1)"));
  rig.control('c');
  CHECK(rig.clipboard == "a1b2c3c1a3a2b3");
}

TEST_CASE("the rules, saving and the settings open from a review", "[coach]") {
  Rig rig;
  open(rig, lost_by_o());
  for (const auto& [key, scene] : {std::pair<ui::KeyPress, std::string>{{.key = Key::F1}, "rules"},
                                   {{.key = Key::Character, .character = 's', .control = true}, "save"},
                                   {{.key = Key::Character, .character = 't', .control = true}, "settings"}}) {
    rig.press(key);
    rig.settle();
    CHECK(rig.scene() == scene);
    rig.press(Key::Escape);
    rig.settle();
  }
}

}  // namespace parlour::test::walk
