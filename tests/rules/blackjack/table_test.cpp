#include "base/errors.hpp"
#include "support/blackjack_tables.hpp"
#include "support/catch.hpp"

namespace parlour::blackjack {
namespace {

using test::table_after;

const Options kSimpleTable{{"rules", "simple"}};
const Options kEuropeanTable{{"hole-card", "european"}};

std::string chips_of(const Table& table, std::size_t seat = 0) { return to_text(table.seats()[seat].chips); }

}  // namespace

TEST_CASE("under the simple rules an ace counts one, for the dealer too", "[blackjack]") {
  const Table table = table_after("A A K 6 10", "deal stand", kSimpleTable);
  CHECK(table.hand({}).cards.total() == Total{11});
  CHECK(table.dealer().total() == Total{17});
  CHECK(table.hand({}).result == Result::Lose);
}

TEST_CASE("under the simple rules 21 wins and a bust loses at once, while others play on", "[blackjack]") {
  const Table table = table_after("10 10 9 10 5 6 9 10 6 K", "deal hit hit", {{"rules", "simple"}, {"seats", "3"}});
  CHECK(table.hand({0, 0}).result == Result::Win);
  CHECK(table.hand({1, 0}).result == Result::Lose);
  CHECK(table.turn() == HandId{2, 0});
  CHECK(table.has_hole_card());
}

TEST_CASE("the simple rules keep a tally, and shuffle the whole deck for each round", "[blackjack]") {
  CHECK(table_after("10 10 9 9", "deal stand", kSimpleTable).seats()[0].tally == Tally{.pushes = 1});
  CHECK(table_after("10 10 K 9", "deal stand", kSimpleTable).seats()[0].tally == Tally{.wins = 1});
  CHECK(table_after("10 10 K 9", "deal stand deal", kSimpleTable).shoe().undealt().size() == 48);
  CHECK(table_after("8 10 8 9", "deal", kSimpleTable).refusal({Action::Split}) == kCasinoOnly);
}

TEST_CASE("a European dealer's natural takes every stake", "[blackjack]") {
  CHECK(chips_of(table_after("6 K 5 10 A", "bet:10 double", kEuropeanTable)) == "980");
  CHECK(chips_of(table_after("8 K 8 10 10 A", "bet:10 split stand stand", kEuropeanTable)) == "980");
  CHECK(chips_of(table_after("10 K 6 A", "bet:10 surrender", kEuropeanTable)) == "990");
  CHECK(chips_of(table_after("10 K 6 5", "bet:10 surrender", kEuropeanTable)) == "995");
  CHECK(chips_of(table_after("A K K A", "bet:10", kEuropeanTable)) == "1000");
}

TEST_CASE("European insurance waits for the dealer's second card, even after a bust", "[blackjack]") {
  CHECK(table_after("10 A 6", "bet:10 insure", kEuropeanTable).seats()[0].insurance == Chips::whole(5));
  CHECK(chips_of(table_after("10 A 6 K K", "bet:10 insure hit", kEuropeanTable)) == "1000");
  CHECK(chips_of(table_after("10 A 6 K 9", "bet:10 insure hit", kEuropeanTable)) == "985");
}

TEST_CASE("fractions of a chip are paid exactly", "[blackjack]") {
  CHECK(chips_of(table_after("A 6 K 5", "bet:1", {{"payout", "6:5"}})) == "1001.2");
  CHECK(chips_of(table_after("10 9 6 5", "bet:1 surrender")) == "999.5");
  CHECK(chips_of(table_after("10 A 10 7", "bet:5 insure stand")) == "1002.5");
}

TEST_CASE("what a player cannot afford is refused, and a broke player may take a fresh stake", "[blackjack]") {
  const Options poor{{"chips", "10"}};
  CHECK(table_after("", "", poor).refusal({Action::Bet, Chips::whole(11)}) == kCannotAfford);
  CHECK(table_after("", "", poor).refusal({Action::Stake}) == kNotBroke);
  CHECK(table_after("10 A 9 5", "bet:7", poor).refusal({Action::Insure}) == kCannotAfford);
  CHECK(table_after("8 6 8 5", "bet:6", poor).refusal({Action::Double}) == kCannotAfford);
  CHECK(table_after("8 6 8 5", "bet:6", poor).refusal({Action::Split}) == kCannotAfford);
  CHECK(table_after("10 10 7 10", "bet:10 stand", poor).legal_actions() == std::vector{Action::Stake});
  CHECK(chips_of(table_after("10 10 7 10", "bet:1 surrender stake", {{"chips", "1"}})) == "1.5");
}

TEST_CASE("any two ten-valued cards split, and the first hand is played out before the next gets a card",
          "[blackjack]") {
  const Table table = table_after("K 6 Q 5 2", "bet:10 split");
  CHECK(table.hand({0, 0}).cards.size() == 2);
  CHECK(table.hand({0, 1}).cards.size() == 1);
  CHECK(table.hand({0, 1}).cards[0].rank == Rank::Queen);
}

TEST_CASE("no event tells of the hole card before it is turned", "[blackjack]") {
  Table table = table_after("10h 6s Kc Ad", "");
  Events events;
  table.play({Action::Bet, Chips::whole(10)}, &events);
  REQUIRE(events.size() == 5);
  CHECK_FALSE(std::get<CardDealt>(events[4]).card);
  table.play({Action::Stand}, &events);
  CHECK(std::get<HoleCardTurned>(events[6]).card == Card{Rank::Ace, Suit::Diamonds});
}

TEST_CASE("the shoe is shuffled before the round after the one in which the cut card came", "[blackjack]") {
  const Options shallow{{"decks", "1"}, {"penetration", "10"}};  // Five cards lie in front of the cut card.
  const std::string cards = "10 10 9 9 K K 8 8";
  CHECK_FALSE(table_after(cards, "bet:1 stand", shallow).shuffle_due());
  Table table = table_after(cards, "bet:1 stand bet:1 stand", shallow);
  CHECK(table.shuffle_due());
  table.play({Action::Bet, kSmallestBet});
  CHECK(table.shoe().undealt().size() == 48);
}

TEST_CASE("a round ends even when every card of the deck is on the table", "[blackjack]") {
  // Four seats split to four hands each, and every hand then hits while it can.
  Table table = table_after(
      "2 3 4 5 6 2 3 4 5 6  2 2 K K K K Q Q Q Q  3 3 J J J J 10 10 10 10  4 4 9 9 9 9 8 8 6 8 8 6  5 5 7 7 7 7",
      "bet:1 bet:1 bet:1 bet:1", {{"decks", "1"}, {"seats", "4"}});
  bool ran_dry = false;
  while (!table.round_over()) {
    ran_dry = ran_dry || table.refusal({Action::Hit}) == kNoCardLeft;
    const Action greedy = table.refusal({Action::Split}) ? Action::Hit : Action::Split;
    table.play({table.refusal({greedy}) ? Action::Stand : greedy});
  }
  CHECK(ran_dry);
  for (const Seat& seat : table.seats()) {
    for (const Hand& hand : seat.hands()) CHECK(hand.result);
  }
}

TEST_CASE("a table's options are written out in full, and only those that apply", "[blackjack]") {
  CHECK(Setup::from({{"rules", "Simple"}, {"decks", "8"}}).options() == Options{{"rules", "simple"}, {"seats", "1"}});
  CHECK(Setup::from({}).options().all().size() == 12);
  CHECK(Setup::from({{"decks", "1"}, {"cards", "A As t"}}).options().text("cards") == "Ah As 10c");
  CHECK_THROWS_AS(Setup::from({{"decks", "1"}, {"cards", "A A A A A"}}), OptionError);
}

}  // namespace parlour::blackjack
