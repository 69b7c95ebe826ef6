// The household, the setup, the calm table and the result card.
#include "library/household.hpp"
#include "scenes/rig.hpp"
#include "scenes/screens/board/board_scene.hpp"
#include "support/catch.hpp"

namespace parlour::test {
namespace {

using namespace std::chrono_literals;
using ui::Key;

const Record& on_the_table(Rig& rig) { return dynamic_cast<scenes::TableScene&>(*rig.stage.top()).record(); }

void at_the_title(Rig& rig, const std::vector<std::string>& members = {}) {
  for (const std::string& name : members) rig.library.household().play_as({name});
  show_title(rig.house);
  rig.settle();
}

/// Each click comes long enough after the last to be no double click.
void click_through(Rig& rig, std::initializer_list<std::string_view> ids) {
  for (const std::string_view id : ids) {
    rig.click_on(id);
    rig.frame(1s);
    rig.settle();
  }
}

std::ptrdiff_t gold_rings(const Rig& rig) {
  return std::ranges::count_if(rig.drawing, [](const ui::Item& item) {
    const auto* const box = std::get_if<ui::Box>(&item);
    return box && box->rect.w == box->rect.h && box->rect.w > 60 && box->colour == ui::colour::kAccent.fixed();
  });
}

}  // namespace

TEST_CASE("two players are added with no key pressed, and one click says who is playing") {
  Rig rig;
  at_the_title(rig);
  click_through(rig, {"add", "picture1", "done", "add", "picture9", "done"});
  CHECK((rig.heard("player Pip") && rig.heard("player Maple") && rig.shows("Hello, Maple.")));
  click_through(rig, {"face Pip"});
  CHECK((rig.scene() == "title" && rig.shows("Hello, Pip.")));
}

TEST_CASE("a name that is taken is refused for a new player, and offers a merge for an old one") {
  Rig rig;
  at_the_title(rig, {"Ann", "Bo"});
  rig.type("aAnn\n");
  rig.frame();
  CHECK(rig.shows("Ann is already here"));
  rig.press(Key::Escape);
  rig.type("e");
  rig.press({.key = Key::Backspace, .control = true});
  rig.type("Ann\n");
  REQUIRE(rig.scene() == "confirm");
  rig.type("\n");
  rig.settle();
  CHECK((rig.scene() == "title" && rig.library.household().members().size() == 1));
}

TEST_CASE("Enter never removes a player") {
  Rig rig;
  at_the_title(rig, {"Ann", "Bo"});
  rig.type("e");
  rig.control('r');
  rig.type("\n");
  CHECK(rig.library.household().has({"Bo"}));
  rig.control('r');
  rig.type("r");
  CHECK((!rig.library.household().has({"Bo"}) && rig.library.household().playing() == Player{"Ann"}));
}

TEST_CASE("a grown-up meets a child with a handicap, a clock for one and hints for the other, and again next time") {
  Rig rig;
  at_the_title(rig, {"Dad", "Kim"});
  click_through(rig, {"othello"});
  const auto controls = rig.stage.top()->controls();
  rig.click(std::find_if(controls.rbegin(), controls.rend(), [](const ui::Control& c) {
              return c.id == "face Dad";
            })->rect.centre());
  click_through(rig, {"more", "handicap"});
  rig.press(Key::Right);
  rig.press(Key::Right);
  click_through(rig, {"hints"});
  while (!rig.heard("focus Hints for: Kim")) rig.press(Key::Right), rig.frame();
  click_through(rig, {"minutes2"});
  rig.type("7\n\n");
  for (const bool again : {false, true}) {
    CAPTURE(again);
    const Record& record = on_the_table(rig);
    CHECK(record.players == std::vector<Player>{{"Kim"}, {"Dad"}});
    CHECK(record.options.has("handicap"));
    CHECK(record.hints_for == Seat::One);
    CHECK(record.clocks.value().control == Clocks::Controls{std::nullopt, TimeControl{7min}});
    at_the_title(rig);
    rig.type("2\n");
  }
}

TEST_CASE("a child's Blackjack has no bets, and the casino's sitting is out of their sight") {
  Rig rig;
  at_the_title(rig, {"Kim"});
  rig.type("1\n");
  rig.settle();
  rig.type("\n");
  at_the_title(rig);
  REQUIRE(rig.shows("chips"));
  rig.library.household().keep({{"Kim"}, {}, false});
  at_the_title(rig);
  CHECK_FALSE(rig.shows("chips"));
  rig.type("1");
  rig.press(Key::F1);
  for (rig.settle(); rig.scene() == "lesson"; rig.settle()) {
    CHECK_FALSE(rig.shows("bet"));
    rig.click_on("go-on");
    rig.frame(1s);
  }
  CHECK(rig.heard("lesson A king counts 10, like a queen or a jack, so the dealer has 17. Your 20 wins."));
  rig.press(Key::Escape);
  rig.type("\n\n");
  CHECK(on_the_table(rig).options.text("rules") == "simple");
}

TEST_CASE("a tile pictures whom its setup offers, and a head start does not pass to another opponent or side") {
  Rig rig;
  at_the_title(rig, {"Dad", "Kim"});
  rig.library.household().keep_setup({"othello"}, {{"opponent", "friend"}, {"name2", "Dad"}, {"handicap", "2"}});
  at_the_title(rig);
  CHECK(rig.shows("Next up: Dad"));
  click_through(rig, {"othello"});
  CHECK(rig.shows("Kim has a head start of 2"));
  click_through(rig, {"face Mouse"});
  CHECK_FALSE(rig.shows("head start"));

  rig.start("othello", {{"handicap", "2"}}, "e3");
  rig.control('g');
  rig.type("\n");
  rig.settle();
  CHECK((rig.shows("Play even") && !rig.shows("Swap sides")));
}

TEST_CASE("Vietnamese writes its thousands with a point, and its fractions with a comma") {
  Rig rig;
  rig.stage.set_language(ui::Language::Vietnamese);
  rig.start("blackjack", {{"cards", "As 9d Kh 8c"}}, "bet:5");
  rig.settle();
  CHECK((rig.shows("1.007,5") && !rig.shows("1,007.5")));
}

TEST_CASE("after a win the gold button meets the next opponent, and so does the next setup") {
  Rig rig;
  rig.start("tictactoe", {}, "a1 b1 a2 b2", {"human", "computer:1"});
  rig.type("a3\n");
  rig.settle();
  CHECK(rig.find("Meet Sparrow").look == ui::Look::Main);
  CHECK(std::ranges::count_if(rig.announced,
                              [](const std::string& line) { return line.starts_with("rating tictactoe "); }) == 1);
  rig.type("\n");
  CHECK(on_the_table(rig).players[1].role == Role(Character{{2}}));
  at_the_title(rig);
  CHECK(rig.shows("Next up: Sparrow"));
}

TEST_CASE("the winner is not named until the discs are counted, and the celebration ends within two seconds") {
  Rig rig;
  rig.start("othello", {}, "d3 c3 b3 d2 e1 d6 d7 e3");
  rig.type("f4\n");
  while (rig.scene() != "result") {
    CHECK_FALSE(rig.shows("Black wins"));
    rig.frame(50ms);
  }
  rig.frame(1900ms);
  CHECK(rig.stage.next_turn());
  rig.frame(101ms);
  CHECK(rig.stage.top()->timeline().remaining() == ui::Time{});
}

TEST_CASE("a mouse user sees no cursor and no key, and pointing at a cell rings the discs that it would turn") {
  Rig rig;
  rig.start("othello", {}, "f5 d6 c3 d3 c4 f4 c5 b3");
  CHECK((gold_rings(rig) == 0 && !rig.shows("Ctrl+Z")));
  const auto point_at = [&](Cell cell) {
    rig.stage.handle(ui::PointerMoved{dynamic_cast<scenes::BoardScene&>(*rig.stage.top()).geometry().centre(cell)});
    rig.frame();
  };
  point_at({0, 0});
  CHECK(gold_rings(rig) == 0);
  point_at({3, 1});
  CHECK(gold_rings(rig) > 0);
  rig.press(Key::Left);
  rig.frame();
  CHECK(rig.shows("Ctrl+Z"));
}

TEST_CASE("a table has three buttons, no page of its menu more than seven, and the menu's old keys work") {
  Rig rig;
  rig.start("gomoku", {{"rules", "caro"}}, "h8");
  const auto buttons = [&] {
    return std::ranges::count_if(rig.stage.top()->controls(),
                                 [](const ui::Control& c) { return c.look != ui::Look::Custom && !c.rect.empty(); });
  };
  CHECK(buttons() == 3);
  for (const char* const page : {"Menu", "More", "Files and clipboard"}) {
    click_through(rig, {page});
    CHECK(buttons() <= 7);
  }
  rig.press(Key::Escape);
  rig.control('c');
  CHECK(rig.clipboard.find("h8") != std::string::npos);
}

TEST_CASE("characters can be asked to keep quiet") {
  const bool chatter = GENERATE(true, false);
  Rig rig;
  scenes::set_preference(rig.house, "chatter", chatter ? "on" : "off");
  rig.start("othello", {}, "", {"human", "computer:5"});
  CHECK(std::ranges::any_of(rig.announced, [](const std::string& line) { return line.starts_with("say fox "); }) ==
        chatter);
}

}  // namespace parlour::test
