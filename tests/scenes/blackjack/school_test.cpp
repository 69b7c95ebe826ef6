#include "library/drills.hpp"
#include "library/household.hpp"
#include "library/practice.hpp"
#include "library/strategies.hpp"
#include "scenes/blackjack/at_table.hpp"

namespace parlour::blackjack {
namespace {

using namespace std::chrono_literals;
using School = scenes::route::School;

void go_to_school(Rig& rig, School route, std::string_view keys = "") {
  parlour::test::show_title(rig.house);
  rig.house.go(std::move(route));
  rig.settle();
  for (const char key : keys) {
    rig.type(std::string(1, key));
    rig.settle();
  }
}

/// The tags of the cards that were announced last.
int tags_heard(const Rig& rig) {
  const auto line = std::find_if(rig.announced.rbegin(), rig.announced.rend(),
                                 [](const std::string& each) { return each.starts_with("drill "); });
  int sum = 0;
  for (const std::string& card : split(line->substr(6)))
    sum += card[0] >= '2' && card[0] <= '6' ? 1 : card[0] >= '7' && card[0] <= '9' ? 0 : -1;
  return sum;
}

}  // namespace

TEST_CASE("the first steps play three rounds that go as their words say, and lead to the drill", "[school]") {
  Rig rig(0);
  sit(rig, "");
  parlour::test::take_first_steps(rig.house, info().id);
  for (const char* label : {"BLACKJACK PAYS", "13", "20", "20 · Win", "11", "26 · Bust", "+15"}) {
    rig.settle();
    REQUIRE(rig.scene() == "lesson");
    CHECK(rig.shows(label));
    rig.press(Key::Enter);
  }
  CHECK(rig.scene() == "drill");
  rig.press(Key::Escape);
  CHECK(moves_at(rig).empty());
}

TEST_CASE("tags are typed with their sign, a drill that is left goes on, and its one miss comes back", "[school]") {
  Rig rig(0);
  go_to_school(rig, {{"Ann"}}, "6l");
  for (int question = 0; question < 20; ++question) {
    const int right = tags_heard(rig);
    rig.type(std::to_string(question == 3 ? right == 0 ? 1 : -right : right));
    rig.frame();
    if (question != 3) continue;
    CHECK(rig.shows("Not quite"));
    go_to_school(rig, {{"Ann"}}, "6");
  }
  CHECK((rig.scene() == "mark" && rig.heard("school tags passed 19 20")));
  CHECK(rig.library.practice().topics_due({"Ann"}, stamp_now() + 11min).size() == 1);
  rig.press(Key::Escape);
  rig.frame();
  CHECK((rig.shows("1 of 12 stars") && rig.shows("19 of 20")));
  go_to_school(rig, {{"Bo"}});
  CHECK(rig.shows("0 of 12 stars"));
}

TEST_CASE("a deck counted down in time is right, and one that takes too long is a miss", "[school]") {
  Rig rig(0);
  go_to_school(rig, {}, "7l");
  int count = 0;
  for (int pair = 0; pair < 24; ++pair) {
    rig.click_on("go-on");
    rig.frame(400ms);
    rig.frame(600ms);
    count += tags_heard(rig);
  }
  rig.type(" ");
  rig.frame();
  rig.type(std::to_string(count));
  rig.frame();
  CHECK(rig.heard("answer right"));
  rig.press(Key::Enter);
  rig.frame();
  rig.press(Key::Enter);
  rig.frame(44s);
  CHECK_FALSE(rig.heard("answer wrong"));
  rig.frame(1s);
  CHECK(rig.heard("school countdown failed 1 2"));
  CHECK_FALSE(rig.stage.next_turn());
  CHECK(rig.library.drills().transcript(RuleSet::Casino, {}).best(Step::Countdown).value().quickest == 24s);
}

TEST_CASE("the free drill goes by the chosen standard, and begins with a hand that has a score", "[school][slow]") {
  // Of one deck, a 10 and a 2 hit against a 4, though the chart stands on every 12.
  const auto standard = GENERATE(Standard::Chart, Standard::Exact, Standard::Count);
  Rig rig(0);
  keep_standard(rig.library, standard);
  rig.library.drills().keep_weaknesses(RuleSet::Casino, {}, Weaknesses::parse("hard:12:4=20"));
  do {
    go_to_school(rig, {{}, {{"decks", "1"}}, School::Door::Drill});
  } while (!shows_art(rig, "cards/2s") && !shows_art(rig, "cards/2h"));
  CHECK(rig.shows("True count") == (standard == Standard::Count));
  if (standard == Standard::Count) return;
  rig.type("s");
  rig.frame();
  CHECK(rig.heard(standard == Standard::Chart ? "answer right" : "answer wrong"));
}

TEST_CASE("the last test does not wait, but rests at each miss, and goes on after it was left", "[school][slow]") {
  Rig rig(0);
  go_to_school(rig, {}, "tl");
  REQUIRE(rig.scene() == "exam");
  rig.frame(12s);
  CHECK((rig.shows("Time is up") && !rig.stage.next_turn()));
  rig.press(Key::Escape);
  rig.settle();
  rig.type("t");
  rig.settle();
  REQUIRE(rig.shows("where you left off"));
  rig.press(Key::Enter);
  for (int turn = 0; turn < 2000 && rig.scene() == "exam"; ++turn) {
    rig.frame(12s);
    if (rig.shows("Time is up")) rig.press(Key::Enter);
  }
  const Attempt attempt = rig.library.drills().transcript(RuleSet::Casino, {}).best(Step::LastTest).value();
  CHECK((!attempt.passed && attempt.right == 0 && attempt.asked > 25));
}

TEST_CASE("a pupil who is kept from betting meets no bet and no count in the whole school", "[school][slow]") {
  Rig rig(0);
  rig.library.household().keep({{"Kim"}, {}, false});
  go_to_school(rig, {{"Kim"}, {{"rules", "casino"}}});
  CHECK(rig.shows("0 of 3 stars"));
  for (const char* step : {"1", "2", "3"}) {
    rig.type(step);
    for (int turn = 0; turn < 500 && rig.scene() != "mark"; ++turn) {
      rig.frame(3s);
      for (const char* word : {"bet", "Bet", "chip", "the count", "ouble", "unit"}) REQUIRE_FALSE(rig.shows(word));
      const std::vector<ui::Control> all = rig.stage.top()->controls();
      const auto way = std::ranges::find_if(
          all, [](const ui::Control& each) { return each.id == "go-on" || each.id.starts_with("answer"); });
      if (way != all.end() && rig.scene() != "mark") rig.click(way->rect.centre());
    }
    REQUIRE(rig.scene() == "mark");
    rig.settle();
    rig.press(Key::Escape);
    rig.settle();
  }
}

}  // namespace parlour::blackjack
