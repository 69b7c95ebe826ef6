#include "scenes/blackjack/at_table.hpp"
#include "scenes/games/blackjack/parts/felt_layout.hpp"

namespace parlour::blackjack {
namespace {

using parlour::test::kWindowSizes;

/// Four seats with four hands each, the last seat on its third.
constexpr const char* kCrowdedCards =
    "8 9 7 2 6 8 9 7 2 K  8 8 3 10 A K 2 5  9 9 K 10 8 7  7 7 K 4 9 3 2 5 K  2 2 3 4 2 3 4 K 9";
constexpr const char* kCrowdedMoves =
    "bet:10 bet:25 bet:100 bet:5 split split split double stand stand hit stand split split split stand stand stand "
    "stand split split split stand double hit hit stand stand split split split hit hit hit hit stand stand";

/// In each language, and so in each theme too.
void check_every_size(Rig& rig) {
  for (const auto& [language, theme] :
       {std::pair{"vi", "light"}, std::pair{"ja", "contrast"}, std::pair{"en", "warm"}}) {
    scenes::set_preference(rig.house, "lang", language);
    scenes::set_preference(rig.house, "theme", theme);
    for (const platform::PixelSize size : kWindowSizes) {
      rig.resize(size);
      come_to_rest(rig);
      const std::string faults = joined(rig.layout_faults(), "\n");
      INFO(rig.scene() + " in " + rig.house.preferences.values().text("lang").value());
      CAPTURE(size.width, size.height);
      CAPTURE(faults);
      CHECK(faults.empty());
    }
  }
}

}  // namespace

TEST_CASE("a total, a result and a balance never show before the cards that make them", "[blackjack]") {
  Rig rig;
  sit(rig, "10h 9s Kc 8d", "bet:10");
  CHECK_FALSE(shows_art(rig, "cards/8d"));
  rig.type("s");
  bool seen_face_down = false;
  for (int frame = 0; frame < 120; ++frame) {
    rig.frame(Time{16});
    const bool turned = shows_art(rig, "cards/8d");
    seen_face_down = seen_face_down || !turned;
    const bool dealer_total = std::ranges::any_of(rig.drawing, [](const ui::Item& item) {
      return std::holds_alternative<ui::Text>(item) && std::get<ui::Text>(item).passage.text == "17";
    });
    REQUIRE(dealer_total == turned);
    REQUIRE((turned || !(rig.shows("Win") || rig.shows("1,010") || rig.heard("over seat1 win"))));
  }
  CHECK(seen_face_down);
  CHECK(rig.shows("20 against 17: you win 10."));
  CHECK(rig.shows("1,010"));
}

TEST_CASE("keys pressed while cards fly all count, once each", "[blackjack]") {
  Rig rig;
  sit(rig, "2 9 3 8 2 4");
  rig.press(Key::Enter);
  rig.type("hh");
  rig.press(ui::KeyPress{.character = 'h', .repeat = true});
  rig.press(Key::Enter);
  CHECK(moves_at(rig) == "bet:10 hit hit");
}

TEST_CASE("a key does not act for the next seat or hand before the screen has shown the change", "[blackjack]") {
  Rig rig;
  SECTION("the next seat") {
    sit(rig, "10 5 9 6 4 8 K 2", "bet:10 bet:10", {{"seats", "2"}});
    rig.type("h");
    rig.frame(Time{60});
    rig.type("h");
    CHECK(moves_at(rig) == "bet:10 bet:10 hit");
    rig.frame(Time{16});
    rig.type("h");
    CHECK(moves_at(rig) == "bet:10 bet:10 hit hit");
  }
  SECTION("the next hand") {
    sit(rig, "8 9 8 7 10 3", "bet:10 split");
    rig.type("ss");
    CHECK(moves_at(rig) == "bet:10 split stand");
  }
}

TEST_CASE("Enter does not sweep a result away before it has been shown", "[blackjack]") {
  Rig rig;
  sit(rig, "10 9 K 8 2 5 3 9", "bet:25");
  rig.type("s");
  rig.frame(Time{60});
  rig.press(Key::Enter);
  CHECK(moves_at(rig) == "bet:25 stand");
  rig.frame(Time{16});
  CHECK(rig.shows("you win 25"));
  rig.press(Key::Enter);
  CHECK(moves_at(rig) == "bet:25 stand bet:25");
}

TEST_CASE("a double click on the deal does not work the button that takes its place", "[blackjack]") {
  Rig rig;
  sit(rig, "10 9 6 8");
  const ui::Vec spot = rig.find("deal").rect.at(0.9F, 0.5F);
  rig.click(spot);
  rig.frame(Time{90});
  REQUIRE(rig.find("surrender").rect.contains(spot));
  rig.click(spot);
  CHECK(moves_at(rig) == "bet:10");
}

TEST_CASE("a bet is made of chips, digits or arrows", "[blackjack]") {
  Rig rig;
  sit(rig, "10 9 6 8");
  std::string expected;
  SECTION("chips") {
    for (const char* id : {"chip500", "clear", "chip25", "chip5", "chip5", "chip1"}) rig.click_on(id);
    expected = "bet:36";
  }
  SECTION("digits") {
    rig.type("1257");
    rig.press(Key::Backspace);
    expected = "bet:125";
  }
  SECTION("arrows") {
    for (const Key key : {Key::Up, Key::Up, Key::Right, Key::Down, Key::Left}) rig.press(key);
    expected = "bet:19";
  }
  rig.press(Key::Enter);
  CHECK(moves_at(rig) == expected);
}

TEST_CASE("what cannot be done is greyed, and refused with its reason", "[blackjack]") {
  Rig rig;
  sit(rig, "8 9 8 7", "", {{"chips", "15"}});
  rig.type("16");
  rig.press(Key::Enter);
  rig.frame();
  CHECK(rig.shows("A bet of 16 needs more chips"));
  CHECK(rig.heard("refused bet:16 cannot-afford"));
  rig.press(Key::Enter);
  rig.settle();
  CHECK(rig.find("split").why_not.english() == "Split needs more chips than the player has.");
  rig.click_on("double");
  rig.frame();
  CHECK(rig.heard("refused double cannot-afford"));
  CHECK(moves_at(rig) == "bet:10");
}

TEST_CASE("a broke player is offered a fresh stake, and a natural even money", "[blackjack]") {
  Rig rig;
  sit(rig, "10 10 7 10 A A K 5", "bet:100 stand", {{"chips", "100"}});
  rig.click_on("Take 100 fresh chips");
  rig.type("10");
  rig.press(Key::Enter);
  rig.settle();
  rig.click_on("Even money");
  rig.settle();
  CHECK(moves_at(rig) == "bet:100 stand stake bet:10 insure");
  CHECK(rig.shows("110"));
}

TEST_CASE("the coach shows every value, gives a second chance, or keeps quiet", "[blackjack][threads]") {
  Rig rig;
  sit(rig, "10 10 6 7", "bet:100");
  rig.click_on("by-exact");
  come_to_rest(rig);
  CHECK((rig.shows("These cards say surrender.") && !rig.shows("−53.5")));
  rig.click_on("values");
  rig.frame();
  CHECK((rig.shows("Surrender · best") && rig.shows("−53.5") && rig.shows("−106.9")));
  rig.type("c");
  rig.frame();
  CHECK_FALSE(rig.shows("−53.5"));
  SECTION("a wrong move is held back once") {
    rig.type("s");
    rig.frame();
    CHECK(moves_at(rig) == "bet:100");
    CHECK(rig.shows("standing would cost 4.1 chips"));
    rig.type("s");
    rig.settle();
    CHECK(moves_at(rig) == "bet:100 stand");
    CHECK(rig.shows("Standing on 16 against a 10 cost 4.1 chips"));
  }
  SECTION("the best move is not") {
    rig.type("r");
    CHECK(moves_at(rig) == "bet:100 surrender");
  }
  SECTION("off, it holds nothing back, and stays off at the next table") {
    rig.type("cs");
    CHECK(moves_at(rig) == "bet:100 stand");
    sit(rig, "");
    CHECK(rig.shows("The coach is off"));
  }
}

TEST_CASE("the drill begins with a hand that was got wrong at the table", "[blackjack][threads]") {
  Rig rig;
  sit(rig, "9 6 9 10", "bet:10");
  rig.type("sl");
  rig.settle();
  CHECK(rig.heard("drill a pair of 9s against a 6"));
  rig.type("p");
  rig.frame();
  CHECK(rig.shows("1 of 1 right"));
}

TEST_CASE("a counting player is quizzed at the shuffle, and the bet then stands", "[blackjack]") {
  Rig rig;
  sit(rig, "K 10 Q 9 A", "bet:10", {{"decks", "1"}, {"penetration", "5"}});
  rig.type("ks");
  rig.settle();
  CHECK(shows_art(rig, "cards/cut"));
  CHECK_FALSE(rig.shows("running"));
  rig.press(Key::Enter);
  rig.frame();
  REQUIRE(rig.scene() == "quiz");
  rig.type("-3");
  rig.press(Key::Enter);
  rig.frame();
  CHECK(rig.shows("Right: the running count was −3"));
  rig.press(Key::Enter);
  rig.frame(Time{600});
  CHECK(rig.shows("Shuffling"));
  CHECK(moves_at(rig) == "bet:10 stand bet:10");
}

TEST_CASE("a hint names the best action, then shows every value, and marks the sitting", "[blackjack]") {
  Rig rig;
  sit(rig, "10 6 3 7", "bet:10");
  rig.type("cc");
  const auto helped = [&] { return table_at(rig).record().assistance.hints; };
  CHECK_FALSE(helped());
  rig.control('h');
  rig.frame();
  CHECK(rig.shows("Stand: the dealer's card is weak"));
  CHECK_FALSE(rig.shows("Stand · best"));
  rig.control('h');
  rig.frame();
  CHECK(rig.shows("Stand · best"));
  CHECK(helped());
}

TEST_CASE("the review hides the answer to the costliest decision until it is found", "[blackjack][threads]") {
  Rig rig(0);
  sit(rig, "10 9 K 8  6 6 5 10 2", "bet:10 stand bet:50 stand");
  rig.type("cc");
  rig.click_on("review");
  come_to_rest(rig);
  CHECK(rig.shows("2 decisions. Accuracy: You 50%"));
  rig.type("mh");
  rig.frame();
  CHECK((rig.heard("review 4 stand blunder") && rig.heard("retry hit wrong")));
  CHECK_FALSE((rig.shows("doubling") || rig.shows("Double · best")));
  rig.type("d");
  rig.frame();
  CHECK((rig.shows("well found") && rig.shows("Double: one more card") && !rig.shows("Double · best")));
  check_every_size(rig);
  rig.type("v");
  rig.frame();
  CHECK(rig.shows("Double · best"));
  check_every_size(rig);
}

TEST_CASE("the table reads well at every size", "[blackjack][slow]") {
  Rig rig(0);
  SECTION("four seats with four hands each, in play and settled") {
    sit(rig, kCrowdedCards, kCrowdedMoves, {{"seats", "4"}});
    rig.type("k");
    rig.press(Key::Tab);
    check_every_size(rig);
    for (const char* key : {"s", "s"}) {
      rig.type(key);
      rig.frame();
    }
    REQUIRE(rig.heard("over seat4 win"));
    check_every_size(rig);
  }
  SECTION("a long name, a large bet, and a warning over five choices") {
    Record record = test::record_of("8 8 10 8 8 7", "bet:250000 bet:1", {{"chips", "1000000"}, {"seats", "2"}});
    record.players = {{"Hubert Blaine Wolfeschlegelsteinhausen Jr"}, {"Linh"}};
    (void)replay(record);
    parlour::test::start_game(rig.house, record);
    rig.frame();
    rig.type("cd");
    check_every_size(rig);
  }
  SECTION("insurance") {
    sit(rig, "10 A 9 5", "bet:10");
    check_every_size(rig);
  }
  SECTION("the simple rules") {
    Record record =
        test::record_of("10 9 5 A 9 K 7 8 2 7", "deal stand stand stand stand", {{"rules", "simple"}, {"seats", "4"}});
    (void)replay(record);
    record.players[0].name = "Hubert Blaine Wolfeschlegelsteinhausen Jr";
    parlour::test::start_game(rig.house, record);
    check_every_size(rig);
  }
  SECTION("the chart, the finished shoe, the drill and the rules") {
    sit(rig, "10 9 6 8", "bet:10 stand", {{"decks", "8"}, {"penetration", "1"}});
    for (const ui::KeyPress key : {ui::KeyPress{.character = 't'}, {.character = 'o'}, {.character = 'l'}, {Key::F1}}) {
      rig.press(key);
      rig.frame();
      REQUIRE(rig.scene() != "blackjack");
      rig.type("s");
      check_every_size(rig);
      rig.press(Key::Escape);
    }
  }
}

TEST_CASE("no name or stake lies on the rim", "[blackjack]") {
  for (const ui::Vec size : {ui::Vec{890, 610}, {510, 450}, {570, 350}, {740, 760}}) {
    for (std::size_t table = 0; table < 2 * std::size_t{kMostSeats}; ++table) {
      const bool betting = table % 2 == 0;
      const FeltLayout layout = felt_layout({0, 0, size.x, size.y}, 1 + table / 2, betting);
      const ui::Rect straight = layout.felt.inset(layout.lower_corners.x, layout.lower_corners.y);
      for (const SeatLayout& seat : layout.seats) {
        const ui::Rect words = betting ? seat.name.joined(seat.amount) : seat.name;
        const float across = std::max({0.0F, straight.x - words.x, words.right() - straight.right()});
        const float down = std::max(0.0F, words.bottom() - straight.bottom());
        CAPTURE(size.x, table);
        CHECK(std::hypot(across / layout.lower_corners.x, down / layout.lower_corners.y) < 1.01F);
      }
    }
  }
}

TEST_CASE("random input at random tables never breaks a sitting", "[blackjack][slow]") {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Random random(Seed{seed});
    Rig rig;
    sit(rig, "", "", test::random_table(random));
    for (int step = 0; step < 250; ++step) {
      if (random.below(3) == 0) {
        rig.press(rig.scene() == "blackjack" ? Key::Enter : Key::Escape);
      } else {
        rig.type(std::string(1, random.pick(std::string_view("hhssssdpppprinnck1o"))));
      }
      rig.frame(Time{random.below(900)});
    }
    if (rig.scene() != "blackjack") rig.press(Key::Escape);
    Record record = table_at(rig).record();
    CHECK(replay(record).rounds_played() > 0);
  }
}

}  // namespace parlour::blackjack
