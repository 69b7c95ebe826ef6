#include "engine/blackjack/odds.hpp"

#include <algorithm>

#include "engine/blackjack/simulation.hpp"
#include "support/blackjack_tables.hpp"
#include "support/catch.hpp"

namespace parlour::blackjack {
namespace {

using Catch::Matchers::WithinAbs;

/// The plain twin: it deals the hole card first, as the table does, and tries every card after it with no memory.
class PlainOdds {
 public:
  explicit PlainOdds(const Decision& decision) : rules_(decision.rules), up_(decision.up), total_(decision.total()) {
    if (!rules_.deals_hole_card()) worlds_.push_back({1, 0, decision.unseen, decision.discards});
    for (Points hole = kAce; hole <= kTen && rules_.deals_hole_card(); ++hole) {
      if (decision.unseen[hole] == 0 || (rules_.casino() && hole + up_ == 11 && (hole == 1 || up_ == 1))) continue;
      worlds_.push_back({1.0 * decision.unseen[hole], hole, decision.unseen.without(hole), decision.discards});
    }
  }

  [[nodiscard]] double value(Action action) const {
    double weight = 0;
    for (const World& world : worlds_) weight += world.weight;
    if (action == Action::Stand) return stand(total_, worlds_) / weight;
    return (action == Action::Double ? 2 : 1) * hit(total_, worlds_, action == Action::Hit) / weight;
  }

 private:
  /// One way in which the hidden cards may lie, as far as the player knows.
  struct World {
    double weight;
    Points hole;  // Zero while there is none.
    CardCounts shoe;
    CardCounts discards;

    [[nodiscard]] World after(Points card) const {
      World next = *this;
      CardCounts& heap = shoe.size() > 0 ? next.shoe : next.discards;
      next.weight *= heap.chance_of(card);
      heap.remove(card);
      return next;
    }
  };

  [[nodiscard]] double dealer_plays(int total, Total dealer, int cards, const World& world) const {
    if (world.weight == 0) return 0;
    if (cards == 2 && dealer.value == 21) return -world.weight;
    if (!rules_.dealer_draws(dealer)) {
      if (dealer.value == total) return 0;
      return dealer.value > 21 || dealer.value < total ? world.weight : -world.weight;
    }
    double sum = 0;
    for (Points card = kAce; card <= kTen; ++card) {
      sum += dealer_plays(total, rules_.with_card(dealer, card), cards + 1, world.after(card));
    }
    return sum;
  }

  [[nodiscard]] double stand(Total total, const std::vector<World>& worlds) const {
    double sum = 0;
    for (const World& world : worlds) {
      const Total up = rules_.with_card({}, up_);
      if (total.value > 21 || (total.value == 21 && !rules_.casino())) {
        sum += total.value > 21 ? -world.weight : world.weight;
      } else {
        sum += world.hole == 0 ? dealer_plays(total.value, up, 1, world)
                               : dealer_plays(total.value, rules_.with_card(up, world.hole), 2, world);
      }
    }
    return sum;
  }

  [[nodiscard]] double hit(Total total, const std::vector<World>& worlds, bool may_go_on) const {
    double sum = 0;
    for (Points card = kAce; card <= kTen; ++card) {
      std::vector<World> next;
      for (const World& world : worlds) {
        if (world.after(card).weight > 0) next.push_back(world.after(card));
      }
      if (next.empty()) continue;
      const Total now = rules_.with_card(total, card);
      sum += may_go_on && now.value < 21 ? std::max(stand(now, next), hit(now, next, true)) : stand(now, next);
    }
    return sum;
  }

  Rules rules_;
  Points up_;
  Total total_;
  std::vector<World> worlds_;
};

}  // namespace

TEST_CASE("stand, hit and double agree with a plain walk of the tree, also where the shoe runs out", "[blackjack]") {
  int short_shoes = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    Random random(Seed{seed});
    const Rules rules = Setup::from(test::random_table(random)).rules;
    const std::vector<Points> hand{6 + random.below(4), 7 + random.below(4)};
    const Points up = random.pick(std::array{1, 4, 7, 9, 10});
    CardCounts rest = CardCounts::of_decks(rules.decks).without(hand[0]).without(hand[1]).without(up);
    CardCounts unseen;
    unseen.add(5);
    for (int wanted = 1 + random.below(12); unseen.size() < wanted;) {
      const Points card = 1 + random.below(10);
      if (unseen[card] < rest[card]) unseen.add(card);
    }
    if (unseen.size() < 4) ++short_shoes;
    const Decision decision = decision_for(rules, hand, up, unseen);
    const Advice advice = advise(decision);
    for (const Action action : {Action::Stand, Action::Hit, Action::Double}) {
      CAPTURE(seed, to_text(action));
      const auto value = advice.value_of(action);
      if (value) CHECK_THAT(*value, WithinAbs(PlainOdds(decision).value(action), 1e-12));
    }
  }
  CHECK(short_shoes > 20);
}

TEST_CASE("the advice is the same whatever the hole card and the order of the shoe", "[blackjack]") {
  const Decision one = decision_at(test::table_after("10 9 6 K 5", "bet:10", {}, Seed{1}));
  const Decision other = decision_at(test::table_after("10 9 6 2 K", "bet:10", {}, Seed{2}));
  CHECK(one == other);
  CHECK(one.unseen.size() == 309);
}

TEST_CASE("insurance is worth taking just when more than a third of the unseen cards are tens", "[blackjack]") {
  const Advice fresh = advise(decision_at(test::table_after("9 A 8 2", "bet:10", {{"decks", "1"}})));
  CHECK(fresh.best() == Action::Decline);
  CHECK_THAT(*fresh.value_of(Action::Insure), WithinAbs(0.5 * (2 * 16 - 33) / 49.0, 1e-12));
  const Table rich = test::table_after("2 3 A 4 5 6", "bet:10 bet:10", {{"decks", "1"}, {"seats", "2"}});
  CHECK(advise(decision_at(rich)).best() == Action::Insure);
}

TEST_CASE("without a peek, a surrender loses the whole stake to a natural", "[blackjack]") {
  const Advice advice = advise(decision_for({.decks = 1, .hole_card = HoleCard::European}, {10, 6}, 10));
  CHECK_THAT(*advice.value_of(Action::Surrender), WithinAbs(-0.5 * 45 / 49 - 4.0 / 49, 1e-12));
}

TEST_CASE("the chances of a bust are those of the unseen cards", "[blackjack]") {
  CardCounts unseen;
  unseen.add(5, 1);
  unseen.add(10, 3);
  const Advice advice = advise(decision_for({}, {10, 6}, 6, unseen));
  CHECK_THAT(advice.bust_on_hit, WithinAbs(0.75, 1e-12));
  CHECK_THAT(advice.dealer_busts, WithinAbs(0.75 * 2 / 3, 1e-12));  // Only by two tens running.
}

TEST_CASE("every decision at any table gets finite advice", "[blackjack]") {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Random random(Seed{seed});
    Table table(Setup::from(test::random_table(random)), Seed{seed});
    while (table.rounds_played() < 12) {
      if (table.phase() != Phase::Betting) {
        for (const ActionValue& each : advise(decision_at(table)).values) REQUIRE(std::abs(each.value) <= 8);
      }
      table.play(test::random_move(table, random));
    }
  }
}

TEST_CASE("the default table's chart is the well-known one for six decks", "[blackjack]") {
  // Against 2 to 10 and the ace. R is surrender.
  const std::vector<std::tuple<HandKind, int, std::string>> rows{
      {HandKind::Hard, 8, "HHHHHHHHHH"},  {HandKind::Hard, 9, "HDDDDHHHHH"},  {HandKind::Hard, 10, "DDDDDDDDHH"},
      {HandKind::Hard, 11, "DDDDDDDDDH"}, {HandKind::Hard, 12, "HHSSSHHHHH"}, {HandKind::Hard, 13, "SSSSSHHHHH"},
      {HandKind::Hard, 15, "SSSSSHHHRH"}, {HandKind::Hard, 16, "SSSSSHHRRR"}, {HandKind::Hard, 17, "SSSSSSSSSS"},
      {HandKind::Soft, 13, "HHHDDHHHHH"}, {HandKind::Soft, 15, "HHDDDHHHHH"}, {HandKind::Soft, 17, "HDDDDHHHHH"},
      {HandKind::Soft, 18, "SDDDDSSHHH"}, {HandKind::Soft, 19, "SSSSSSSSSS"}, {HandKind::Pair, 1, "PPPPPPPPPP"},
      {HandKind::Pair, 2, "PPPPPPHHHH"},  {HandKind::Pair, 4, "HHHPPHHHHH"},  {HandKind::Pair, 5, "DDDDDDDDHH"},
      {HandKind::Pair, 6, "PPPPPHHHHH"},  {HandKind::Pair, 7, "PPPPPPHHHH"},  {HandKind::Pair, 8, "PPPPPPPPPP"},
      {HandKind::Pair, 9, "PPPPPSPPSS"},  {HandKind::Pair, 10, "SSSSSSSSSS"}};
  const Chart chart{Rules{}};
  for (const auto& row : rows) {
    std::string letters;
    for (const Points up : {2, 3, 4, 5, 6, 7, 8, 9, 10, 1}) {
      letters += "HSDPR"[static_cast<int>(chart.ranking({std::get<0>(row), std::get<1>(row), up}).front())];
    }
    CHECK(letters == std::get<2>(row));
  }
}

TEST_CASE("a simulation does not depend on the number of threads", "[blackjack][threads][slow]") {
  const Simulation alone = simulate({.seed = Seed{5}, .rounds = 1'200'000}).flat();
  const Simulation shared = simulate({.seed = Seed{5}, .rounds = 1'200'000, .threads = 2}).flat();
  CHECK(alone.mean == shared.mean);
  CHECK(alone.standard_error == shared.standard_error);
}

TEST_CASE("play under the simple rules earns what its stand-at strategy is known to be worth", "[blackjack][slow]") {
  const Simulation result = simulate({.setup = Setup::from({{"rules", "simple"}}), .rounds = 1'000'000}).flat();
  CHECK_THAT(result.mean, WithinAbs(-0.046965, 3 * result.standard_error));
}

}  // namespace parlour::blackjack
