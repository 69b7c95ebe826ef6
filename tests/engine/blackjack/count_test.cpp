#include <algorithm>
#include <cmath>

#include "engine/blackjack/simulation.hpp"
#include "support/blackjack_tables.hpp"
#include "support/catch.hpp"

namespace parlour::blackjack {
namespace {

/// Plays as someone who has learnt the chart and the list of indices: asks whether to surrender, to split, to double
/// and to stand, in that order, and counts the cards as they are shown.
class PlainPlayer {
 public:
  PlainPlayer(const Rules& rules, Indices indices) : rules_(rules), chart_(rules), indices_(std::move(indices)) {}

  void play(Table& table, Move move) {
    Events events;
    table.play(move, &events);
    for (const Event& event : events) {
      if (std::holds_alternative<Shuffled>(event)) running_ = seen_ = 0;
      if (const auto* const dealt = std::get_if<CardDealt>(&event); dealt && dealt->card) see(*dealt->card);
      if (const auto* const turned = std::get_if<HoleCardTurned>(&event)) see(turned->card);
    }
  }

  [[nodiscard]] int true_count() const {
    return static_cast<int>(std::floor(52.0 * running_ / (52 * rules_.decks - seen_)));
  }

  [[nodiscard]] Action choose(const Decision& decision) const {
    std::vector<Action> open = decision.actions;
    const auto is_open = [&](Action action) { return std::ranges::count(open, action) > 0; };
    const auto cell = decision.about_insurance() ? std::nullopt : std::optional(situation_of(decision));
    Action fallback = cell ? *std::ranges::find_if(chart_.ranking(*cell), is_open) : Action::Decline;
    for (const Action action : {Action::Insure, Action::Surrender, Action::Split, Action::Double, Action::Stand}) {
      std::vector<Action> said;
      for (const Index& each : indices_) {
        const bool about_it = each.situation == cell && (each.play == action || each.otherwise == action);
        if (about_it && is_open(each.play) && is_open(each.otherwise))
          said.push_back(true_count() >= each.index ? each.play : each.otherwise);
      }
      const bool has_index = !said.empty();
      std::erase(said, action);
      if (has_index ? said.empty() : fallback == action) return action;
      if (fallback == action) fallback = said.front();
      std::erase(open, action);
    }
    return fallback;
  }

 private:
  void see(Card card) {
    constexpr std::array kTags{-1, 1, 1, 1, 1, 1, 0, 0, 0, -1};
    running_ += kTags[card.points() - 1];
    ++seen_;
  }

  Rules rules_;
  Chart chart_;
  Indices indices_;
  int running_ = 0;
  int seen_ = 0;
};

/// How many of the plain player's decisions in 10,000 rounds `strategy` finds fault with.
int faults_found(const Setup& setup, const Indices& learnt, const Strategy& strategy) {
  Table table(setup, Seed{7});
  PlainPlayer player(setup.rules, learnt);
  int faults = 0;
  while (table.rounds_played() < 10'000) {
    if (table.phase() == Phase::Betting) {
      const Move opening = setup.rules.casino() ? Move{Action::Bet, kSmallestBet} : Move{Action::Deal};
      player.play(table, table.refusal(opening) ? Move{Action::Stake} : opening);
      continue;
    }
    const Decision decision = decision_at(table);
    const Action action = player.choose(decision);
    if (strategy.cost(decision, {}, action) > 0) ++faults;
    player.play(table, {action});
  }
  return faults;
}

Indices few_indices() {
  return {{std::nullopt, Action::Insure, Action::Decline, 3},
          {Situation{HandKind::Hard, 16, 8}, Action::Stand, Action::Hit, 7},
          {Situation{HandKind::Hard, 16, 8}, Action::Surrender, Action::Hit, 4},
          {Situation{HandKind::Hard, 12, 4}, Action::Stand, Action::Hit, 0}};
}

}  // namespace

TEST_CASE("the true count is the running count for each unseen deck, rounded down", "[blackjack]") {
  CHECK(count_of(6, 104).true_count() == 3);
  CHECK(count_of(5, 104).true_count() == 2);
  CHECK(count_of(-1, 300).true_count() == -1);
  CHECK(count_of(skewed(CardCounts::of_decks(2), 1)).true_count() == 5);
  CHECK(count_for_bet(test::table_after("2 3 4 5 6 6", "bet:1 stand", {{"decks", "1"}})).running == 6);
  CHECK(count_for_bet(test::table_after("2 3 4 5 6 6", "bet:1 stand", {{"penetration", "1"}})).running == 0);
}

TEST_CASE("a ramp bets its first step up to +1 and its last from there up", "[blackjack]") {
  const Ramp ramp = Ramp::parse("1, 2,4 8,12").value();
  for (const auto& [count, units] : {std::pair{-9, 1}, {1, 1}, {2, 2}, {4, 8}, {5, 12}, {40, 12}})
    CHECK(ramp.units_at(count) == units);
  for (const char* text : {"", "0,1", "1,101", "1,x", "1.5", "1,1,1,1,1,1,1,1,1,1,1"}) CHECK_FALSE(Ramp::parse(text));
}

TEST_CASE("standing on 12 against a 4 is right by the chart, though these cards favour a hit", "[blackjack]") {
  const Decision decision = decision_for({}, {10, 2}, 4);
  const Advice exact = advise(decision);
  const Strategy chart({}, Standard::Chart, few_indices());
  CHECK(Strategy({}, Standard::Exact).cost(decision, exact, Action::Stand) > 0);
  CHECK(chart.cost(decision, exact, Action::Stand) == 0);
  CHECK(chart.cost(decision, exact, Action::Hit) == 0.001);
  CHECK(chart.ruling(decision, -5).play == Action::Stand);

  const Strategy count({}, Standard::Count, few_indices());
  CHECK(count.ruling(decision, 0).play == Action::Stand);
  const Ruling poor = count.ruling(decision, -1);
  CHECK((poor.play == Action::Hit && poor.by_chart == Action::Stand && poor.index == few_indices().back()));
}

TEST_CASE("a surrender's index comes before a stand's, where a surrender is allowed", "[blackjack]") {
  const Strategy count({}, Standard::Count, few_indices());
  CHECK(count.ruling(decision_for({}, {10, 6}, 8), 9).play == Action::Surrender);
  CHECK(count.ruling(decision_for({}, {10, 3, 3}, 8), 9).play == Action::Stand);
  CHECK(count.ruling(decision_for({}, {10, 3, 3}, 8), 6).play == Action::Hit);
}

TEST_CASE("under the count, a wrong play costs what it does in an even shoe with that count", "[blackjack]") {
  // Half of six decks, with a true count of -10: twelve of each rank, skewed by three.
  const Decision decision = decision_for({}, {10, 2}, 4, skewed(CardCounts::of_decks(3), -3));
  const double cost = Strategy({}, Standard::Count, few_indices()).cost(decision, {}, Action::Stand);
  CHECK_THAT(cost, Catch::Matchers::WithinRel(advise(decision).cost_of(Action::Stand), 0.05));
}

TEST_CASE("whoever follows the chart or the indices is never faulted by that standard", "[blackjack][slow]") {
  const Options table =
      GENERATE(Options{}, Options{{"decks", "1"}, {"soft17", "hit"}, {"das", "off"}, {"chips", "3"}},
               Options{{"decks", "2"}, {"hole-card", "european"}, {"double", "9-11"}, {"seats", "3"}},
               Options{{"decks", "8"}, {"surrender", "off"}, {"split-hands", "2"}}, Options{{"rules", "simple"}});
  const Setup setup = Setup::from(table);
  const Indices indices = work_out_indices(setup.rules);
  CHECK(faults_found(setup, {}, Strategy(setup.rules, Standard::Chart)) == 0);
  CHECK(faults_found(setup, indices, Strategy(setup.rules, Standard::Count, indices)) == 0);
  if (table.all().empty()) CHECK(faults_found(setup, indices, Strategy(setup.rules, Standard::Chart)) > 200);
}

TEST_CASE("a simulated ramp wins just what its bets win at the table, also where the shoe runs out",
          "[blackjack][slow]") {
  constexpr int kRounds = 20'000;
  const Options options = GENERATE(Options{}, Options{{"decks", "1"}, {"seats", "4"}, {"penetration", "100"}});
  Setup setup = Setup::from(options);
  const Strategy strategy(setup.rules, Standard::Count, few_indices());
  const Ramp ramp;
  setup.purses.assign(setup.seats, kSmallestBet);
  const Simulation result = simulate({.setup = setup, .strategy = strategy, .rounds = kRounds}).under(ramp);

  setup.purses.clear();
  setup.chips = Chips::whole(1'000'000);
  Table table(setup, derived(Seed{}, 0));
  Chips bet;
  while (table.rounds_played() < kRounds) {
    const bool betting = table.phase() == Phase::Betting;
    if (betting && table.turn().seat == 0) bet = Chips::whole(ramp.units_at(count_for_bet(table).true_count()));
    table.play(betting ? Move{Action::Bet, bet} : Move{strategy.ruling(decision_at(table)).play});
  }
  CHECK_THAT(result.mean, Catch::Matchers::WithinAbs(-table.house().amount() / kRounds / setup.seats, 1e-12));
}

TEST_CASE("the risk of ruin is the share of simulated bankrolls that are lost", "[blackjack][slow]") {
  // A table with a large edge, so that few rounds settle each bankroll. One that reaches kSafe is as good as safe.
  constexpr double kBankroll = 150;
  constexpr double kSafe = 1000;
  const Setup setup = Setup::from({{"decks", "2"}, {"penetration", "85"}});
  const Strategy strategy(setup.rules, Standard::Count, few_indices());
  const Ramp ramp;
  double purse = kBankroll;
  std::array<int, 2> ends{};
  for (const PlayedRound& round : play_rounds(setup, strategy, Seed{1}, 5'000'000)) {
    purse += ramp.units_at(round.true_count) * round.gain.amount();
    if (purse > 0 && purse < kSafe) continue;
    ++ends[purse > 0 ? 1 : 0];
    purse = kBankroll;
  }
  const Simulation result = simulate({.setup = setup, .strategy = strategy, .rounds = 5'000'000}).under(ramp);
  CHECK(ends[0] + ends[1] > 400);
  CHECK_THAT(result.risk_of_ruin(kBankroll), Catch::Matchers::WithinAbs(1.0 * ends[0] / (ends[0] + ends[1]), 0.06));
  CHECK(Simulation{.mean = -0.001, .deviation = 1}.risk_of_ruin(1e9) == 1);
}

TEST_CASE("a round's rough value follows its exact one along the count", "[blackjack][slow]") {
  const CardCounts shoe = skewed(CardCounts::of_decks(6), 2);
  CHECK_THAT(RoughRoundValue({}).at(count_of(shoe).per_deck), Catch::Matchers::WithinAbs(round_value({}, shoe), 3e-4));
}

}  // namespace parlour::blackjack
