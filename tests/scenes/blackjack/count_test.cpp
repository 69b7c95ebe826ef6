// The indices on the chart, the sheet of bets and risk, and the review under each standard.
#include "library/household.hpp"
#include "library/strategies.hpp"
#include "scenes/blackjack/at_table.hpp"
#include "scenes/games/blackjack/chart_sheet.hpp"
#include "scenes/games/blackjack/risk_sheet.hpp"

namespace parlour::blackjack {
namespace {

/// At the default table, with two indices kept for it.
void sit_counting(Rig& rig, std::string_view cards = "", std::string_view moves = "") {
  keep_indices(rig.library, {}, {Index{.index = 3}, {Situation{HandKind::Hard, 12, 4}, Action::Stand, Action::Hit, 1}});
  sit(rig, cards, moves);
}

}  // namespace

TEST_CASE("a standard and a ramp belong to the player, and a flag lasts only until one is chosen", "[blackjack]") {
  Library library;
  Household& household = library.household();
  household.play_as({"Linh"});
  keep_standard(library, Standard::Count);
  const BetPlan plan{{{1, 3, 5}}, Chips::whole(25), Chips::whole(4000)};
  keep_bet_plan(library, plan);
  household.play_as({"Minh"});
  CHECK((standard_of(library) == Standard::Chart && bet_plan_of(library) == BetPlan()));
  use_standard(library, Standard::Exact);
  CHECK(standard_of(library) == Standard::Exact);
  keep_standard(library, Standard::Chart);
  household.play_as({"Linh"});
  CHECK((standard_of(library) == Standard::Count && bet_plan_of(library) == plan));
  household.keep({{"Linh"}, {}, false});
  CHECK(standard_of(library) == Standard::Chart);
}

TEST_CASE("indices are worked out once for each set of rules", "[blackjack][slow]") {
  Library library;
  const Rules rules{.decks = 1};
  KeptStrategy first(library, rules, Standard::Count, [] {});
  REQUIRE(first.working());
  const Indices indices = first.awaited().indices();
  KeptStrategy second(library, rules, Standard::Count, [] {});
  CHECK((!second.working() && second.get()->indices() == indices && indices.size() > 100));
  CHECK_FALSE(kept_indices(library, {.decks = 1, .soft17 = Soft17::Hit}));
}

TEST_CASE("the chart shows the table's indices, but not where betting is out of sight", "[blackjack]") {
  Rig rig(0);
  sit_counting(rig);
  const auto open = [&] {
    rig.stage.push(std::make_unique<ChartSheet>(rig.house, Rules{}, Standard::Count, std::nullopt));
    come_to_rest(rig);
  };
  open();
  CHECK((rig.shows("H<1") && rig.shows("insure at +3 or above")));
  rig.press(Key::Escape);
  rig.library.household().keep({rig.library.household().playing(), {}, false});
  open();
  CHECK((rig.shows("Soft totals") && !rig.shows("H<1") && !rig.shows("With the count")));
}

TEST_CASE("the sheet of bets and risk follows the ramp as it is changed, and keeps it", "[blackjack]") {
  Rig rig(0);
  sit_counting(rig);
  // Nine rounds in ten lose 0.01 at the lowest count, and the rest win 0.01 at the highest; each deviates by 1.
  Returns returns;
  returns.by_step.front() = {9'000'000, -900'000, 900'000'000};
  returns.by_step.back() = {1'000'000, 100'000, 100'000'000};
  keep_returns(rig.library, {}, returns);
  rig.stage.push(std::make_unique<RiskSheet>(rig.house, Setup{}));
  come_to_rest(rig);
  // A mean of 0.012 - 0.009 and a variance of 14.4 + 0.9: 1,000 units are lost with a chance of exp(-6 / 15.3).
  for (const char* words : {"+3.0", "±391", "68%", "House edge 0.33%", "100 possible evenings", "1,700,000 rounds"})
    CHECK(rig.shows(words));
  rig.press(Key::Left);
  rig.frame();
  CHECK((rig.shows("must be 1 or more") && bet_plan_of(rig.library) == BetPlan()));
  rig.type("2");
  rig.frame();
  CHECK((rig.shows("−6.0") && rig.shows("100%") && rig.shows("this ramp loses")));
  for (const Key key : {Key::Down, Key::Down, Key::Down, Key::Down, Key::Down, Key::Right, Key::Down, Key::Left})
    rig.press(key);
  CHECK(bet_plan_of(rig.library) == BetPlan{{{2, 2, 4, 8, 12}}, Chips::whole(15), Chips::whole(9000)});
}

TEST_CASE("the review grades one decision by each standard in turn, and bets by the count", "[blackjack]") {
  Rig rig(0);
  sit_counting(rig, "10h 4d 2s 9c 9d", "bet:40 stand");
  rig.control('r');
  come_to_rest(rig);
  CHECK((rig.heard("review 2 stand best") && rig.shows("right by the chart") && rig.shows("1 of 1")));
  rig.type("g");
  come_to_rest(rig);
  CHECK((rig.shows("at a true count of 0, hit.") && rig.shows("In bets: You 0%.") && rig.shows("0 of 1")));
  rig.press(Key::Left);
  rig.frame();
  CHECK(rig.shows("A bet of 40 was off your ramp, which bets 10"));
  rig.type("g");
  come_to_rest(rig);
  CHECK((rig.heard("standard exact") && rig.shows("hitting was better") && rig.shows("Hit · best")));
}

}  // namespace parlour::blackjack
