#include <algorithm>

#include "coach/blackjack/coach.hpp"
#include "coach/blackjack/drill.hpp"
#include "coach/blackjack/wording.hpp"
#include "session/blackjack_lines.hpp"
#include "support/blackjack_tables.hpp"
#include "support/catch.hpp"

namespace parlour::blackjack {

using Catch::Matchers::WithinAbs;
using test::record_of;

TEST_CASE("a refused move leaves the sitting as it was", "[blackjack]") {
  Sitting sitting(record_of("10 6 9 10", "bet:10"));
  CHECK(std::get<Refusal>(sitting.play({Action::Split})) == kNotAPair);
  CHECK(sitting.record().moves == MoveTree{"bet:10"});
  CHECK(refusal_sentence({Action::Split}, kNotAPair).english() == "Split needs two cards of the same value.");
}

TEST_CASE("the bet offered after a double is the first one, and never more than the player has", "[blackjack]") {
  CHECK(Sitting(record_of("6 6 5 10 K 5", "bet:25 double")).offered_bet(0) == Chips::whole(25));
  CHECK(Sitting(record_of("10 10 6 10", "bet:9 surrender", {{"chips", "10"}})).offered_bet(0) == Chips::whole(5));
}

TEST_CASE("the Hi-Lo count leaves out the hole card until it is turned", "[blackjack]") {
  Sitting sitting(record_of("5 6 4 K 9", "bet:10", {{"decks", "2"}}));
  CHECK(sitting.count().running == 3);
  CHECK_THAT(sitting.count().per_deck, WithinAbs(3 / (101 / 52.0), 1e-12));
  sitting.play({Action::Stand});
  CHECK(sitting.count().running == 2);
}

TEST_CASE("a shoe is laid open only when it is finished, in the order in which it came", "[blackjack]") {
  Sitting sitting(
      record_of("10h 10s 9c 9d Kh Ks 8c 8d 2h", "bet:1 stand bet:1", {{"decks", "1"}, {"penetration", "10"}}));
  CHECK_FALSE(sitting.finished_shoe());
  sitting.play({Action::Stand});
  const FinishedShoe& shoe = sitting.finished_shoe().value();
  std::string order;
  for (const auto& each : shoe.dealt)
    order += to_text(each.card) + (each.seat ? "p" : "d") + std::to_string(each.round) + " ";
  CHECK(order == "10hp1 10sd1 9cp1 9dd1 Khp2 Ksd2 8cp2 8dd2 ");
  CHECK(shoe.undealt.size() == 44);
  CHECK(to_text(shoe.undealt.front()) == "2h");
}

TEST_CASE("a round is announced card by card, with the hole card hidden until it turns", "[blackjack]") {
  const Sitting sitting(record_of("10h 6s Kc Ad", "bet:10 stand"));
  std::vector<std::string> lines;
  for (const Event& event : sitting.round_events()) {
    if (const auto line = announcement(event)) lines.push_back(*line);
  }
  CHECK(joined(lines, ", ") ==
        "move seat1 bet:10, card seat1 10h, card dealer 6s, card seat1 Kc, card dealer hidden, move seat1 stand, "
        "card dealer Ad, over seat1 win");
}

// The figures in these two tests are those of the published tables for six decks.
TEST_CASE("the coach keeps luck apart from skill", "[blackjack][threads]") {
  const Sitting sitting(record_of("10 10 6 6 K", "bet:100 stand"));
  Coach coach(sitting.table().rules(), 1, [] {});
  coach.review(sitting.stories().back());
  coach.wait();
  const Ledger ledger = coach.ledger(0);
  CHECK(ledger.points.back().won == 100);
  CHECK_THAT(ledger.points.back().worth, WithinAbs(-0.330268 - 4.095444, 1e-5));
  CHECK((ledger.decisions == 1 && ledger.best_plays == 0));
  CHECK(verdict_sentence(coach.mistakes().at(0)).english() ==
        "Standing on 16 against a 10 cost 4.1 chips on average: surrendering was better.");
}

TEST_CASE("advice on a decision that has passed is dropped", "[blackjack][threads]") {
  Coach coach({}, 1, [] {});
  coach.consider(decision_for({}, {2, 2}, 3));
  coach.consider(decision_for({}, {10, 6}, 10));
  CHECK_THAT(*coach.awaited_advice().value_of(Action::Hit), WithinAbs(-0.534676, 1e-6));
}

TEST_CASE("work that nobody waits for is cut short", "[blackjack]") {
  std::stop_source source;
  source.request_stop();
  CHECK(round_value({}, CardCounts::of_decks(6), source.get_token()) == 0);
  CHECK(work_out_indices({}, source.get_token()).size() == 1);  // Only insurance, which takes no time.
}

TEST_CASE("the house edge is worded for either side", "[blackjack]") {
  CHECK(edge_sentence({}).english() == "House edge 0.33% with the best play");
  CHECK(edge_sentence({{"decks", "1"}, {"surrender", "off"}}).english() == "Player's edge 0.18% with the best play");
}

TEST_CASE("the drill deals most often the hands that are got wrong most", "[blackjack]") {
  const Situation often{HandKind::Soft, 18, 9};
  const Situation once{HandKind::Pair, 9, 7};
  Weaknesses weaknesses;
  for (const Situation missed : {often, often, often, once}) weaknesses.note(missed, false);
  CHECK(weaknesses.text() == "soft:18:9=6 pair:9:7=2");
  CHECK(Weaknesses::parse("junk hard:x:1=2 " + weaknesses.text()).scores() == weaknesses.scores());

  Random random(Seed{1});
  std::map<Situation, int> asked;
  for (int each = 0; each < 400; ++each) {
    const Situation situation = next_situation({}, weaknesses, Situation{}, random);
    const Dealt dealt = deal_of({}, situation, random).value();
    REQUIRE(situation_of({}, dealt.hand[0].points(), dealt.hand[1].points(), dealt.up.points()) == situation);
    ++asked[situation];
  }
  CHECK(asked[often] > 2 * asked[once]);
  CHECK(asked[once] > 40);

  weaknesses.note(once, true);
  weaknesses.note(once, true);
  CHECK_FALSE(weaknesses.scores().contains(once));
}

}  // namespace parlour::blackjack
