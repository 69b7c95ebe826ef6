#include "scenes/parts/table_scene.hpp"
#include "scenes/rig.hpp"
#include "scenes/routes.hpp"
#include "support/catch.hpp"

namespace parlour::test {
namespace {

const Record& table_record(Rig& rig) { return dynamic_cast<scenes::TableScene&>(*rig.stage.top()).record(); }

void open_title(Rig& rig) {
  test::show_title(rig.house);
  rig.settle();
}

/// The top scene is laid out soundly, and rests, at every size.
void check_layout(Rig& rig, std::string_view may_be_cut = "WWW") {
  for (const platform::PixelSize size : kWindowSizes) {
    rig.resize(size);
    rig.settle();
    CAPTURE(rig.scene(), size.width, size.height);
    CHECK_THAT(rig.layout_faults(may_be_cut), Catch::Matchers::Equals(std::vector<std::string>{}));
    CHECK_FALSE(rig.stage.next_turn());
  }
}

}  // namespace

TEST_CASE("a new game is two clicks from the title, and going on with it is one") {
  Rig rig;
  open_title(rig);
  rig.click_on("gomoku");
  rig.click_on("Start");
  REQUIRE(rig.scene() == "gomoku");
  rig.type("h8\n");
  rig.click_on("back");
  rig.settle();
  CHECK(rig.shows("Continue · move 2"));
  rig.click_on("gomoku");
  CHECK(table_record(rig).moves == MoveTree{"h8"});
}

TEST_CASE("setup works by keys alone, and remembers the last choices") {
  Rig rig;
  open_title(rig);
  rig.type("2");
  for (int field = 0; field < 4; ++field) rig.press(ui::Key::Up);  // More, First steps, friends, characters.
  rig.press(ui::Key::Right);
  rig.type("m");
  rig.press(ui::Key::Right);
  rig.press(ui::Key::Down);
  rig.press(ui::Key::Left);
  rig.type("\n\n");
  REQUIRE(rig.scene() == "othello");
  const std::vector<Player> players{{"", Character{{2}}}, {"", Member{}}};
  CHECK(table_record(rig).players == players);
  CHECK(table_record(rig).options.text("size") == "6");

  rig.until([&] { return rig.shows("Your turn"); });
  open_title(rig);
  rig.type("2");
  CHECK(table_record(rig).players == players);
  rig.control('e');
  rig.type("\n");
  CHECK(rig.scene() == "confirm");
  rig.type("\n");
  CHECK(table_record(rig).players == players);
  CHECK(table_record(rig).moves.empty());
}

TEST_CASE("the menu leads to the rules, the title and out") {
  Rig rig;
  rig.start("tictactoe");
  rig.press(ui::Key::Escape);
  rig.click_on("Rules and keys");
  rig.settle();
  CHECK(rig.shows("X moves first"));
  rig.press(ui::Key::Escape);
  rig.click_on("Menu");
  rig.type("t");
  CHECK(rig.scene() == "title");
  rig.click_on("Quit");
  CHECK(rig.stage.quitting());
}

TEST_CASE("the title and every setup fit every window") {
  Rig rig;
  rig.start("othello", {}, "f5 d6", {"human", "computer"});
  open_title(rig);
  check_layout(rig);
  for (const Game& game : games()) {
    test::show_title(rig.house, game.info->id);
    rig.type("n");
    CAPTURE(game.info->id.name);
    check_layout(rig);
  }
}

TEST_CASE("every board and its overlays fit every window, with the longest names") {
  const auto [game, options, moves] = GENERATE(table<std::string, Options, std::string>(
      {{"othello", {{"size", "10"}}, "e4 d4"},
       {"othello", {}, "f5 f6 d3 g5 h5 h4 f7 h6"},
       {"othello", {}, "d3 c3 b3 d2 e1 d6 d7 e3 f4"},
       {"gomoku", {{"size", "20"}, {"rules", "renju"}, {"opening", "swap2"}}, "h8 h9 j10"},
       {"gomoku", {{"opening", "swap2"}}, "h8 h9 j10 add"},
       {"gomoku", {{"rules", "caro"}}, "e8 d8 f8 j8 g8 a1 h8 a3 i8"},
       {"tictactoe", {}, "a1 b1 b2 c1 c3"}}));
  CAPTURE(game, moves);
  Rig rig;
  const Player player{std::string(40, 'W')};
  test::start_game(rig.house, find_game(game).check({{game}, options, {}, split_moves(moves), 0, {player, player}}));
  check_layout(rig);
  if (rig.scene() == "result") rig.press(ui::Key::Escape);
  for (const ui::Key key : {ui::Key::Escape, ui::Key::F1}) {
    rig.press(key);
    check_layout(rig);
  }
}

}  // namespace parlour::test
