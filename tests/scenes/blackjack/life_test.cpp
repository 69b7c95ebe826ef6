// The table's life: its dealer and its chips, the three standards, the child's race, and a player's past.
#include <numeric>

#include "library/household.hpp"
#include "scenes/blackjack/at_table.hpp"
#include "scenes/games/blackjack/parts/pieces.hpp"
#include "session/blackjack_history.hpp"

namespace parlour::blackjack {
namespace {

using Catch::Matchers::WithinAbs;

/// Stored as if the playing member had played it here.
void remember(Rig& rig, std::string_view cards, std::string_view moves, Options options = {}) {
  Record record = checked(test::record_of(cards, moves, std::move(options)));
  record.from_start = true;
  record.date = "2026-12-29";
  rig.library.save(rig.library.new_key(), record);
}

void keep_from_betting(Rig& rig) { rig.library.household().keep({rig.library.household().playing(), {}, false}); }

bool speaks_of_betting(const Rig& rig) {
  return std::ranges::any_of(std::array{"Bet", " bet ", "chip", "Chip", "Count", "Hi-Lo", "Skill", "Casino", "nsur"},
                             [&](const char* word) { return rig.shows(word); });
}

}  // namespace

TEST_CASE("a stack makes its amount, and twice the bet is a larger stack", "[blackjack]") {
  for (std::int64_t bet = 1; bet <= 2000; ++bet) {
    const std::vector<std::int64_t> chips = chips_for(Chips::whole(bet));
    REQUIRE(std::accumulate(chips.begin(), chips.end(), std::int64_t{0}) == bet);
  }
  std::size_t smaller = 0;
  for (const std::int64_t bet : {5, 10, 25, 50, 135, 500, 2500}) {
    CHECK(chips_for(Chips::whole(bet)).size() > smaller);
    smaller = chips_for(Chips::whole(bet)).size();
  }
  CHECK(chips_for(kLargestBet).size() == 21);
}

TEST_CASE("a natural, a won double and the dealer's bust each have a flourish, and then all is still", "[blackjack]") {
  for (const auto& [cards, keys, plaque, face] : {std::tuple{"A 9 K 8", "\n", "Blackjack!", "triumphant"},
                                                  std::tuple{"6 9 5 8 K", "\nd", "Double win!", "triumphant"},
                                                  std::tuple{"K 6 3 Q 9", "\ns", "The dealer busts!", "beaten"}}) {
    Rig rig;
    sit(rig, cards);
    rig.type(keys);
    const std::string art = std::string("emblems/otter+") + face;
    bool shone = false;
    for (int frame = 0; frame < 60; ++frame) {
      rig.frame(Time{80});
      shone = shone || shows_art(rig, "emblems/rays");
      REQUIRE((!shows_art(rig, art) || rig.heard("over seat1 win")));
    }
    CHECK((shone && rig.shows(plaque) && shows_art(rig, art) && shows_art(rig, "chips/stacked+5")));
    CHECK_FALSE(rig.stage.top()->timeline().busy());
  }
}

TEST_CASE("each round's winnings stay in the circle until the next bet", "[blackjack]") {
  Rig rig(0);
  sit(rig, "K 9 Q 8  K 9 Q 8", "bet:5 stand");
  for (const char* keys : {"\n", "s"}) {
    rig.type(keys);
    come_to_rest(rig);
  }
  const auto is_red_chip = [](const ui::Item& item) {
    return std::holds_alternative<ui::Sprite>(item) && std::get<ui::Sprite>(item).art == "chips/stacked+5";
  };
  CHECK(std::ranges::count_if(rig.drawing, is_red_chip) == 2);
}

TEST_CASE("the dealer calls each total, unless the characters are to keep quiet", "[blackjack]") {
  Rig rig(0);
  sit(rig, "10 4 2 9", "bet:10");
  CHECK(rig.shows("You have 12."));
  scenes::set_preference(rig.house, "chatter", "off");
  rig.frame();
  CHECK_FALSE(rig.shows("You have 12."));
}

TEST_CASE("standing on 10 and 2 against a 4 is right by the chart, and wrong only exactly", "[blackjack][threads]") {
  Rig rig(0);
  sit(rig, "10h 4d 2s 9c 9d", "bet:10");
  come_to_rest(rig);
  CHECK((rig.shows("The chart says stand.") && rig.heard("advice stand")));
  rig.type("s");
  come_to_rest(rig);
  CHECK((rig.shows("Well played.") && rig.shows("1 of 1")));
  rig.click_on("by-exact");
  come_to_rest(rig);
  CHECK((rig.heard("standard exact") && rig.shows("hitting was better") && rig.shows("0 of 1")));
}

TEST_CASE("under the count, the coach follows the indices and the ramp", "[blackjack][slow]") {
  Rig rig(0);
  // Six high cards and then a third make the count negative, where 12 is hit against a 4.
  sit(rig, "K Q J 10  K Q J 10  10 4 2 9", "bet:10 stand bet:10 stand");
  rig.type("g");
  come_to_rest(rig);
  CHECK(rig.shows("your ramp bets 10"));
  rig.type("50\n");
  come_to_rest(rig);
  CHECK((rig.shows("The chart says stand.") && rig.shows("At this count, hit.") && rig.shows("running −7")));
  CHECK((rig.shows("A bet of 50 was off your ramp") && rig.shows("2 of 3")));
}

TEST_CASE("a child races the dealer to a cup, and meets no betting on the way", "[blackjack]") {
  Rig rig(0);
  keep_from_betting(rig);
  sit(rig, "K 9 3 8", "deal", {{"rules", "simple"}});
  come_to_rest(rig);
  CHECK((rig.shows("10 and 3 make 13.") && rig.shows("There is room for 8 more.") && !speaks_of_betting(rig)));
  for (const char* keys : {"k", "b", "g"}) rig.type(keys);
  rig.press(Key::F1);
  rig.frame();
  CHECK((rig.shows("Hit: take one more card") && !rig.shows("Double") && !speaks_of_betting(rig)));

  Sitting race(test::record_of("", "", {{"rules", "simple"}}));
  std::string moves;
  for (const Table& table = race.table(); !race.race()->won_by_a_seat();) {
    moves = joined(race.record().moves.line(), " ");
    const bool low = table.hand({}).cards.total().value < 15;
    race.play({table.phase() == Phase::Betting ? Action::Deal : low ? Action::Hit : Action::Stand});
  }
  sit(rig, "", moves, {{"rules", "simple"}});
  rig.click_on(race.record().moves.line().back());
  come_to_rest(rig);
  CHECK((rig.shows("You win the cup!") && rig.heard("cup seat1") && rig.find("deal").label.english() == "Race again"));
  CHECK(std::ranges::count(rig.sounds, ui::Sound::Fanfare) == 1);

  remember(rig, "K 9 Q 8", "bet:10 stand");
  remember(rig, "", joined(race.record().moves.line(), " "), {{"rules", "simple"}});
  rig.house.go(scenes::route::Progress{info().id});
  come_to_rest(rig);
  CHECK((rig.shows("1 cup") && rig.shows(std::to_string(race.table().seats()[0].tally.wins) + " wins")));
  CHECK_FALSE(speaks_of_betting(rig));
  rig.house.go(scenes::route::Games{});
  come_to_rest(rig);
  CHECK((rig.shows(" won, ") && !speaks_of_betting(rig) && !shows_art(rig, "chips/stacked+5")));
}

TEST_CASE("chips won at one table come to the next, unless a flag has fixed the cards", "[blackjack]") {
  Rig rig(0);
  remember(rig, "K 9 Q 8", "bet:25 stand", {{"purses", "1200"}});
  rig.house.own_chips = GENERATE(true, false);
  rig.house.go(scenes::route::Setup{info().id});
  for (const char* scene : {"setup", "confirm"}) {
    come_to_rest(rig);
    REQUIRE(rig.scene() == scene);
    rig.press(Key::Enter);
  }
  come_to_rest(rig);
  CHECK(rig.heard(rig.house.own_chips ? "chips seat1 1225" : "chips seat1 1000"));
}

TEST_CASE("a table that was left goes on with the chips that its player has won at another since", "[blackjack]") {
  Rig rig(0);
  remember(rig, "K 9 Q 8", "bet:25 stand", {{"purses", "1000"}});
  Record shared =
      test::record_of("K K 9 Q Q 8", "bet:1 bet:100 stand stand", {{"seats", "2"}, {"purses", "1000 1025"}});
  shared.players = {{"Linh"}, {}};
  shared.from_start = true;
  rig.library.household().play_as({"Linh"});
  rig.library.save(rig.library.new_key(), checked(shared));
  rig.library.household().play_as({});
  parlour::test::show_title(rig.house);
  come_to_rest(rig);
  rig.type("1");
  come_to_rest(rig);
  CHECK((rig.heard("chips seat1 1125") && rig.shows("I kept your chips safe")));
}

// Standing on 11 against a 6 is worth −0.15, where doubling is worth 0.68; and the table's edge is a third of 1%.
TEST_CASE("the progress page parts luck from skill, and leads to the mistakes and to each hand", "[blackjack][slow]") {
  Rig rig(0);
  remember(rig, "6 6 5 K 9", "bet:100 stand");
  remember(rig, "K 9 Q 8", "bet:10 stand");
  const Player member = rig.library.household().playing();
  const History history = history_of(sittings_of(rig.library, member, RuleSet::Casino), member, {});
  CHECK(history.points.back().won == 110);
  CHECK_THAT(history.points.back().worth, WithinAbs(-83.5, 1.5));
  CHECK(history.cells.at({HandKind::Hard, 11, 6}).mistakes == 1);
  for (const int miss : {0, 2, 0, 0}) keep_quiz(rig.library, member, miss);

  rig.house.go(scenes::route::Progress{info().id});
  come_to_rest(rig);
  CHECK((rig.shows("2 rounds") && rig.shows("Result +110") && rig.shows("50%") && rig.shows("75%")));
  rig.type("t");
  come_to_rest(rig);
  rig.press(Key::F2);
  rig.frame();
  CHECK_THAT(rig.announced.back(), Catch::Matchers::EndsWith("11 against a 6: 1 of 1 wrong."));
  rig.press(Key::Escape);
  rig.type("pm\n");
  come_to_rest(rig);
  CHECK((rig.scene() == "viewer" && rig.heard("view 1 bet:100")));
}

}  // namespace parlour::blackjack
