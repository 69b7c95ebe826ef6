// What lasts beyond one round: the race for the cup, the dealer's words, and a member's chips.
#include <set>

#include "game/blackjack/patter.hpp"
#include "game/seats.hpp"
#include "library/purses.hpp"
#include "session/blackjack_lines.hpp"
#include "session/blackjack_session.hpp"
#include "support/blackjack_tables.hpp"
#include "support/catch.hpp"

namespace parlour::blackjack {
namespace {

Race race_after(std::string_view cards, std::string_view moves, const char* seats = "1") {
  return Sitting(test::record_of(cards, moves, {{"rules", "simple"}, {"seats", seats}})).race().value();
}

/// A new sitting as the setup screen makes it.
Record evening_for(Library& library, std::vector<Player> players, Options options = {}) {
  options.set("seats", std::to_string(players.size()));
  return with_purses(library,
                     fresh_game({.game = info().id, .options = options, .players = std::move(players)}, Seed{1}));
}

void play_out(Session& session, std::string_view moves) {
  for (const std::string& move : split_moves(moves)) REQUIRE_FALSE(session.play_text(move));
}

void spend_evening(Library& library, const Record& record, std::string_view moves) {
  Record played = record;
  for (const std::string& move : split_moves(moves)) played.moves.play(move);
  library.save(library.new_key(), checked(played));
}

}  // namespace

TEST_CASE("a win earns a star and 21 two, and the dealer one only when nobody wins", "[blackjack]") {
  CHECK(race_after("K 9 Q 8", "deal stand").seats[0].stars == 1);
  CHECK(race_after("K 9 Q 8 A", "deal hit").seats[0].stars == 2);
  CHECK(race_after("K 9 7 8", "deal stand") == Race{});
  CHECK(race_after("K 9 6 8", "deal stand").dealer.stars == 1);
  const Race shared = race_after("K Q 9 J 6 8", "deal stand stand", "2");
  CHECK((shared.seats[0].stars == 1 && shared.seats[1].stars == 0 && shared.dealer.stars == 0));
  CHECK_FALSE(Sitting(test::record_of("", "")).race());
}

TEST_CASE("five stars take the cup, and the next deal starts a new race", "[blackjack]") {
  Sitting sitting(test::record_of("", "", {{"rules", "simple"}}));
  int cups = 0;
  for (int stars = 0, dealers = 0; cups < 3;) {
    sitting.play({Action::Deal});
    if (stars >= 5 || dealers >= 5) stars = dealers = 0;
    CHECK(sitting.race()->seats[0].stars == stars);
    while (!sitting.table().round_over())
      sitting.play({sitting.table().hand({}).cards.total().value < 15 ? Action::Hit : Action::Stand});
    const Hand& hand = sitting.table().hand({});
    stars += hand.cards.total().value == 21 ? 2 : static_cast<int>(hand.result == Result::Win);
    dealers += static_cast<int>(hand.result == Result::Lose);
    cups += static_cast<int>(stars >= 5);
    REQUIRE(sitting.race()->seats[0].cups == cups);
    REQUIRE(std::ranges::count(turn_lines(sitting), "cup dealer") == static_cast<int>(dealers == 5));
  }
  CHECK(joined(turn_lines(sitting), ", ") == "stars seat1 5, cup seat1, turn seat1 deal");
}

TEST_CASE("the dealer cheers a natural and a won double, and is bowled over by a bust", "[blackjack]") {
  const auto mood_after = [](std::string_view cards, std::string_view moves, Move last) {
    Sitting sitting(test::record_of(cards, moves));
    const Events events = std::get<Events>(sitting.play(last));
    const Reaction reaction = Patter(Seed{1}).after_move(sitting, events);
    return std::pair{reaction.mood, reaction.line.has_value()};
  };
  CHECK(mood_after("A 9 K 8", "", {Action::Bet, Chips::whole(10)}) == std::pair{Mood::Triumphant, true});
  CHECK(mood_after("6 9 5 8 K", "bet:10", {Action::Double}) == std::pair{Mood::Triumphant, true});
  CHECK(mood_after("K 6 3 Q 9", "bet:10", {Action::Stand}) == std::pair{Mood::Beaten, true});
  CHECK(mood_after("K 9 6 8 9", "bet:10", {Action::Hit}) == std::pair{Mood::Worried, false});
  // Neither a weak hole card nor a strong one shows in the face.
  for (const char* cards : {"K 9 6 A", "K 9 6 6"})
    CHECK(mood_after(cards, "", {Action::Bet, Chips::whole(10)}) == std::pair{Mood::AtEase, false});
}

TEST_CASE("the dealer speaks now and then, and never of betting in the simple game", "[blackjack]") {
  Sitting sitting(test::record_of("", "", {{"rules", "simple"}}));
  Patter patter(Seed{1});
  Random random(Seed{2});
  std::multiset<std::string> said{patter.greet(sitting).line.value().english()};
  for (int move = 0; move < 1000; ++move) {
    const Events events = std::get<Events>(sitting.play(test::random_move(sitting.table(), random)));
    if (const auto line = patter.after_move(sitting, events).line) said.insert(line->english());
  }
  CHECK((said.size() > 100 && said.size() < 330));
  for (const std::string& line : said) {
    for (const char* word : {"chip", "bet,", "double", "lackjack"}) REQUIRE(line.find(word) == std::string::npos);
  }
}

TEST_CASE("each member brings the chips that they left their last sitting with", "[blackjack]") {
  Library library;
  const Player linh{"Linh"};
  const Player minh{"Minh"};
  const Player guest{"", Guest{3}};
  spend_evening(library, evening_for(library, {linh, minh, guest}, {{"cards", "A K K 9 K 6 Q 8"}}),
                "bet:5 bet:100 bet:50 stand stand");
  const auto purses = [&](Options options = {}) {
    return evening_for(library, {minh, linh, guest}, std::move(options)).options.text("purses");
  };
  CHECK(purses() == "900 1007.5 1000");
  CHECK(purses({{"chips", "100"}}) == "100 100 100");
  CHECK(purses({{"rules", "simple"}}) == std::nullopt);
  SECTION("a sitting from fresh chips has no say") {
    spend_evening(library, fresh_game({.game = info().id, .players = {linh}}, Seed{1}), "bet:500");
    CHECK(purses() == "900 1007.5 1000");
  }
  SECTION("a stake that is left on the felt stays there") {
    spend_evening(library, evening_for(library, {linh}, {{"cards", "K 9 6 8"}}), "bet:500");
    CHECK(purses() == "900 507.5 1000");
  }
  SECTION("a new game at the table goes on from its chips, and the stored one replays from its own") {
    BlackjackSession session(library, new_start(library, evening_for(library, {minh}, {{"cards", "K 9 Q 8"}})), [] {});
    play_out(session, "bet:30 stand");
    CHECK(session.start_anew(session.record(), Seed{2}).record.options.text("purses") == "930");
    Record stored = library.list({}, {0, 1}).front().entry.record;
    CHECK(replay(stored).seats()[0].chips == Chips::whole(930));
  }
}

TEST_CASE("purses that are not one amount for each seat are refused", "[blackjack]") {
  for (const char* purses : {"10", "10 20 30", "10 -5", "10 1e3", "10 2.55", "10 nan", "10 100000000000000000000"})
    CHECK_THROWS_AS(Setup::from({{"seats", "2"}, {"purses", purses}}), OptionError);
  CHECK_FALSE(Table(Setup::from({{"purses", "0.5"}}), Seed{}).refusal({Action::Stake}));
}

}  // namespace parlour::blackjack
