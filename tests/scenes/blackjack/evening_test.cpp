// The table as a games night, the ear, a speech program and a gamepad meet it.
#include "scenes/blackjack/at_table.hpp"

namespace parlour::blackjack {
namespace {

using ui::Sound;

/// The lines since the last call.
std::string newly_heard(Rig& rig) {
  come_to_rest(rig);
  std::erase_if(rig.announced,
                [](const std::string& line) { return line.starts_with("focus ") || line.starts_with("say "); });
  return joined(std::exchange(rig.announced, {}), ", ");
}

void press_each(Rig& rig, std::initializer_list<Key> keys) {
  for (const Key key : keys) {
    rig.press(key);
    come_to_rest(rig);
  }
}

/// Steers the focus ring to a button with the arrows, as a player would, and presses Enter.
void choose(Rig& rig, const std::string& label) {
  const ui::Vec goal = rig.find(label).rect.centre();
  for (int step = 0; step < 20; ++step) {
    const auto ring = std::find_if(rig.drawing.rbegin(), rig.drawing.rend(), [](const ui::Item& item) {
      return std::holds_alternative<ui::Box>(item) && std::get<ui::Box>(item).outline == 2;
    });
    REQUIRE(ring != rig.drawing.rend());
    const ui::Vec from = std::get<ui::Box>(*ring).rect.centre();
    const ui::Vec way{goal.x - from.x, goal.y - from.y};
    if (ui::length(way) < 1) return press_each(rig, {Key::Enter});
    const Key across = way.x < 0 ? Key::Left : Key::Right;
    press_each(rig, {std::abs(way.y) < 1 ? across : way.y < 0 ? Key::Up : Key::Down});
  }
  FAIL("the arrows do not reach " + label);
}

}  // namespace

TEST_CASE("a games night counts its rounds, keeps the coach quiet, and ends at the scoreboard", "[blackjack]") {
  Rig rig(0);
  Record record = test::contest_of(4);
  (void)replay(record);
  parlour::test::start_game(rig.house, record);
  come_to_rest(rig);
  CHECK((rig.shows("Round 5 of 5") && rig.heard("round 5")));
  press_each(rig, {Key::Enter, Key::Enter});
  CHECK(rig.shows("The coach is off"));
  for (const char* key : {"s", "s"}) {
    rig.type(key);
    come_to_rest(rig);
  }
  CHECK((rig.shows("Round 5 of 5") && rig.shows("Player 2 wins with 1,100 in chips.") && rig.heard("contest seat2")));
  CHECK(rig.find("deal").label.english() == "Scoreboard");
  CHECK_FALSE(table_at(rig).record().assistance.hints);
  rig.type("5h");
  CHECK(table_at(rig).record().moves == test::contest_of(5).moves);
  press_each(rig, {Key::Enter});
  CHECK(rig.scene() == "scoreboard");
  sit(rig, "");
  CHECK(rig.shows("the coach says what to do"));
}

TEST_CASE("each sound comes with its motion, and a resumed sitting is silent", "[blackjack]") {
  Rig rig;
  sit(rig, "10h 9s Kc 8d", "bet:10");
  come_to_rest(rig);
  CHECK(rig.sounds.empty());
  rig.type("i");
  rig.frame();
  CHECK(std::exchange(rig.sounds, {}) == std::vector{Sound::Refusal});
  rig.type("s");
  for (int frame = 0; frame < 120; ++frame) {
    rig.frame(Time{16});
    REQUIRE(std::ranges::count(rig.sounds, Sound::Win) == (rig.shows("you win 10") ? 1 : 0));
  }
  CHECK(rig.sounds == std::vector{Sound::CardTurn, Sound::Chips, Sound::Win, Sound::Chips});
  rig.sounds.clear();
  rig.press(Key::Enter);
  for (int frame = 0; frame < 60; ++frame) rig.frame(Time{16});
  CHECK(std::ranges::count(rig.sounds, Sound::CardSlide) == 5);  // The old cards go, and four come.
}

TEST_CASE("a lost round and a push have sounds of their own", "[blackjack]") {
  for (const auto& [cards, sound] : {std::pair{"10 9 7 9", Sound::Loss}, std::pair{"10 9 8 9", Sound::Draw}}) {
    Rig rig(0);
    sit(rig, cards, "bet:10");
    rig.type("s");
    rig.frame();
    CHECK(rig.sounds.back() == sound);
  }
}

TEST_CASE("a speech program hears the bet, each total, the turn and the coach", "[blackjack]") {
  Rig rig(0);
  sit(rig, "8h 6s 8c 10d Ah 2c 9s 5d");
  CHECK(newly_heard(rig) == "scene blackjack, chips seat1 1000, turn seat1 bet, bet seat1 10");
  rig.press(Key::Up);
  CHECK(newly_heard(rig) == "bet seat1 15");
  rig.press(Key::Enter);
  CHECK(newly_heard(rig) ==
        "move seat1 bet:15, card seat1 8h, card dealer 6s, card seat1 8c, total seat1 16, card dealer hidden, "
        "turn seat1 play, advice split");
  rig.type("p");
  CHECK(newly_heard(rig) ==
        "coach Splitting a pair of 8s against a 6 was right by the chart., move seat1 split, card seat1 Ah, "
        "total seat1 soft 19, turn seat1 play 1, advice stand");
  rig.type("ccs");
  CHECK(newly_heard(rig) ==
        "coach second-chance, coach off, move seat1 stand, card seat1 2c, total seat1 10, turn seat1 play 2");
  rig.type("d");
  CHECK(newly_heard(rig) ==
        "move seat1 double, card seat1 9s, total seat1 19, card dealer 10d, total dealer 16, card dealer 5d, "
        "total dealer 21, over seat1 lose, over seat1 lose, chips seat1 955, turn seat1 bet, bet seat1 15");
}

TEST_CASE("arrows, Enter and Esc alone reach the moves, the tools and the review's buttons", "[blackjack]") {
  Rig rig(0);
  sit(rig, "10 10 6 7 2");
  press_each(rig, {Key::Enter, Key::Down, Key::Left, Key::Left, Key::Enter, Key::Right, Key::Enter});
  REQUIRE(moves_at(rig) == "bet:10 hit stand");
  press_each(rig, {Key::Escape});
  choose(rig, "Coach and tools");
  choose(rig, "Strategy chart");
  REQUIRE(rig.scene() == "chart");
  rig.press(Key::F2);
  CHECK_THAT(newly_heard(rig), Catch::Matchers::ContainsSubstring("; 16: stand 2–6, hit 7–8, surrender 9–A;"));
  press_each(rig, {Key::Escape, Key::Escape});
  choose(rig, "Review");
  REQUIRE(rig.scene() == "review");
  press_each(rig, {Key::Down, Key::Down, Key::Down, Key::Down, Key::Down, Key::Down, Key::Enter});
  CHECK_THAT(newly_heard(rig), Catch::Matchers::ContainsSubstring("retry "));
}

TEST_CASE("the four-colour deck recolours clubs and diamonds wherever they are drawn", "[blackjack]") {
  Rig rig(0);
  scenes::set_preference(rig.house, "deck", "four-colour");
  sit(rig, "10h Ks Qc 9d", "bet:10 stand");
  for (const char* art : {"cards/10h", "cards/Ks", "cards/Qc+four-colours", "cards/9d+four-colours"}) {
    CHECK(shows_art(rig, art));
  }
  rig.control('r');
  come_to_rest(rig);
  CHECK_FALSE(shows_art(rig, "cards/Qc"));
}

}  // namespace parlour::blackjack
