// A games night's screens, and what a night owes to the household.
#include "game/night.hpp"

#include "library/household.hpp"
#include "scenes/parts/table_scene.hpp"
#include "scenes/rig.hpp"
#include "support/catch.hpp"

namespace parlour::test {
namespace {

using ui::Key;

struct Party {
  Party() {
    for (const char* const name : {"Ann", "Bo", "Cy"}) rig.library.household().keep({{name}});
    rig.library.household().play_as({"Ann"});
    go(scenes::route::Title{});
  }

  void go(const scenes::Route& route) {
    rig.house.go(route);
    rig.settle();
  }
  void click(std::string_view id) {
    rig.click_on(id);
    rig.wait(std::chrono::seconds(1));
  }
  void enter() {
    rig.press(Key::Enter);
    rig.settle();
  }
  [[nodiscard]] const Record& table() const { return dynamic_cast<scenes::TableScene&>(*rig.stage.top()).record(); }

  void start_with(std::initializer_list<const char*> left_out) {
    go(scenes::route::NightSetup{});
    for (const char* const game : left_out) click(game);
    REQUIRE(rig.find("length").edit({Key::Left}));
    rig.settle();
    click("start");
  }

  /// From the table to the scoreboard. The earlier name in the alphabet wins.
  void play_tic_tac_toe() {
    const bool first_wins = table().players[0].name <= table().players[1].name;
    for (const std::string& cell : split(first_wins ? "a1 b1 a2 b2 a3" : "a1 b1 a2 b2 c3 b3")) {
      rig.type(cell);
      enter();
    }
    rig.until([&] { return rig.scene() == "result"; });
    rig.settle();
    enter();
    REQUIRE(rig.scene() == "scoreboard");
  }

  void take_up_again() {
    go(scenes::route::Title{});
    rig.type("m");
    rig.settle();
  }

  Rig rig{0};
};

}  // namespace

TEST_CASE_METHOD(Party, "a night cannot start without two players and a game", "[night]") {
  go(scenes::route::NightSetup{});
  for (const char* const game : {"tictactoe", "gomoku", "othello", "blackjack"}) click(game);
  CHECK(rig.find("start").why_not.english() == "Pick at least one game.");
  for (const char* const face : {"face Ann", "face Bo"}) click(face);
  CHECK(rig.find("start").why_not.english() == "Pick at least two players.");
  enter();
  CHECK(rig.scene() == "night");
}

TEST_CASE_METHOD(Party, "a night follows a player who is renamed, and its cup one who is merged", "[night]") {
  start_with({"gomoku", "othello", "blackjack"});
  play_tic_tac_toe();
  rig.library.household().hand_over({"Ann"}, {"Abi"});
  take_up_again();
  for (int game = 0; game < 2; ++game) {
    enter();
    play_tic_tac_toe();
  }
  CHECK((rig.heard("night score 2 1 0") && rig.heard("night over player1") && rig.shows("Abi wins the night")));
  CHECK_FALSE(rig.library.household().has({"Ann"}));

  rig.library.household().hand_over({"Abi"}, {"Cy"});
  take_up_again();
  CHECK(rig.shows("Cy holds the cup"));
  click("past");
  CHECK(rig.shows("Nights won: 1 of 1"));
  enter();
  CHECK(rig.shows("Cy wins the night"));
}

TEST_CASE_METHOD(Party, "three share one card table, with no betting if it is kept from one of them", "[night]") {
  const bool betting = GENERATE(true, false);
  rig.library.household().keep({{"Cy"}, {}, betting});
  start_with({"tictactoe", "gomoku", "othello"});
  CHECK(table().players.size() == 3);
  CHECK(table().options.text("rules") == (betting ? "casino" : "simple"));
}

}  // namespace parlour::test
