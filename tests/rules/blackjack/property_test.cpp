#include <algorithm>
#include <map>

#include "support/blackjack_tables.hpp"
#include "support/catch.hpp"

namespace parlour::blackjack {
namespace {

/// Every card is in the shoe, the discards, a hand, or face down: each as often as there are decks.
bool cards_conserved(const Table& table) {
  std::map<std::pair<Rank, Suit>, int> missing;
  for (int each = 0; each < kDeckSize; ++each) {
    missing[{static_cast<Rank>(each % kRanks + 1), static_cast<Suit>(each / kRanks)}] = table.rules().decks;
  }
  const auto found = [&](std::span<const Card> cards) {
    for (const Card card : cards) --missing[{card.rank, card.suit}];
  };
  found(table.shoe().undealt());
  found(table.shoe().discards());
  found(table.dealer().all());
  for (const Seat& seat : table.seats()) {
    for (const Hand& hand : seat.hands()) found(hand.cards.all());
  }
  int astray = 0;
  for (const auto& each : missing) astray += std::abs(each.second);
  return astray == (table.has_hole_card() ? 1 : 0);
}

bool chips_conserved(const Table& table) {
  Chips sum = table.house();
  for (const Seat& seat : table.seats()) {
    if (seat.chips < Chips{}) return false;
    sum += seat.chips + seat.insurance;
    for (const Hand& hand : seat.hands()) sum += hand.result ? Chips{} : hand.stake;
  }
  return sum == table.setup().chips * table.setup().seats;
}

/// The highest total that is not bust, found by trying an ace both ways.
bool totals_are_right(const Table& table) {
  for (const Seat& seat : table.seats()) {
    for (const Hand& hand : seat.hands()) {
      int low = 0;
      for (const Card card : hand.cards.all()) low += std::min(static_cast<int>(card.rank), 10);
      const bool ace = table.rules().casino() && std::ranges::count(hand.cards.all(), Rank::Ace, &Card::rank) > 0;
      if (hand.cards.total().value != (ace && low + 10 <= 21 ? low + 10 : low)) return false;
    }
  }
  return true;
}

}  // namespace

TEST_CASE("at any table and under any legal play, cards and chips are conserved and every round ends", "[blackjack]") {
  constexpr int kLongestRound = 4 + 4 + 4 + 4 * 4 * 21;
  int refills = 0;
  int fresh_stakes = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random(Seed{seed});
    Record record{info().id, test::random_table(random), Seed{seed}};
    CAPTURE(seed);
    Table table = replay(record);
    for (int moves_in_round = 0; table.rounds_played() < 25;) {
      REQUIRE_FALSE(table.legal_actions().empty());
      const Move move = test::random_move(table, random);
      Events events;
      table.play(move, &events);
      record.moves.play(to_text(move));
      moves_in_round = table.round_over() ? 0 : moves_in_round + 1;
      REQUIRE((moves_in_round < kLongestRound && parse_move(to_text(move)) == move));
      REQUIRE(cards_conserved(table));
      REQUIRE(chips_conserved(table));
      REQUIRE(totals_are_right(table));
      for (const Event& event : events) {
        const auto* shuffled = std::get_if<Shuffled>(&event);
        if (shuffled && shuffled->discards_only) ++refills;
      }
      if (move.action == Action::Stake) ++fresh_stakes;
    }
    const Table again = replay(record);
    REQUIRE(again.house() == table.house());
    REQUIRE(again.seats()[0].tally == table.seats()[0].tally);
    REQUIRE(std::ranges::equal(again.shoe().undealt(), table.shoe().undealt()));
  }
  CHECK(refills > 100);
  CHECK(fresh_stakes > 100);
}

}  // namespace parlour::blackjack
