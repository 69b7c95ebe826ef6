#include "library/drills.hpp"
#include "library/household.hpp"
#include "library/library.hpp"
#include "library/practice.hpp"
#include "store/opening.hpp"
#include "store/progress.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace parlour::blackjack {

using namespace std::chrono_literals;

TEST_CASE("a missed topic comes back at longer waits, and starts over when it is missed again", "[school]") {
  Library library;
  Practice& practice = library.practice();
  Stamp now{1000h};
  practice.mark_topic({"Ann"}, "known", true, now);
  practice.mark_topic({"Ann"}, "missed", false, now);
  for (const auto wait : std::array<std::chrono::seconds, 3>{10min, 24h, 96h}) {
    practice.mark_topic({"Ann"}, "missed", true, now + 1s);  // Too soon to count.
    CHECK(practice.topics_due({"Ann"}, now + wait - 1s).empty());
    CHECK(practice.topics_due({"Ann"}, now += wait) == std::set<std::string>{"missed"});
    CHECK(practice.topics_due({"Bo"}, now).empty());
    practice.mark_topic({"Ann"}, "missed", true, now);
  }
  CHECK(practice.topics_due({"Ann"}, now += 10'000h).empty());
  practice.mark_topic({"Ann"}, "missed", false, now);
  CHECK(practice.topics_due({"Ann"}, now + 10min).size() == 1);
  library.household().play_as({"Ann"});
  CHECK(practice.mistakes_due(now + 10min).empty());
}

TEST_CASE("a step's best attempt is a pass, then the higher score, then the quicker", "[school]") {
  const Attempt quick{Step::Countdown, {}, 2, 2, true, 21s};
  const Attempt scraped{Step::LastTest, {}, 45, 50, true};
  const Transcript transcript(RuleSet::Casino, {{Step::Countdown, {}, 1, 2, false, 9s},
                                                quick,
                                                {Step::Countdown, {}, 2, 2, true, 30s},
                                                {Step::LastTest, {}, 49, 50, false},
                                                scraped,
                                                {Step::Basics, {}, 3, 10, false}});
  CHECK(transcript.best(Step::Countdown) == quick);
  CHECK(transcript.best(Step::LastTest) == scraped);
  CHECK_FALSE(transcript.best(Step::Soft));
  CHECK(transcript.stars() == 2);
  CHECK(transcript.next(Step::Countdown) == Step::DecksLeft);
  CHECK(transcript.next(Step::LastTest) == Step::Basics);
}

TEST_CASE("a pupil's stars, misses and scores follow a rename and a merge, and go with the pupil",
          "[school][threads]") {
  constexpr auto kCasino = RuleSet::Casino;
  const test::Scratch folder;
  const Stamp now{1000h};
  const Attempt timed{Step::Countdown, now, 2, 2, true, 31'500ms};
  const Begun begun{Seed{~0ULL}, {12, -3, 0}};
  {
    Library library(folder.path(), {});
    library.drills().add_attempt(kCasino, {"Ann"}, timed);
    library.drills().add_attempt(kCasino, {"Bo"}, {Step::Hard, now, 14, 15, true});
    library.drills().keep_begun(kCasino, {"Bo"}, Step::LastTest, begun);
    CHECK(library.drills().transcript(kCasino, {"Ann"}).stars() == 1);
    for (const char* name : {"Ann", "Bo"}) {
      library.practice().mark_topic({name}, name, false, now);
      library.drills().keep_weaknesses(kCasino, {name}, Weaknesses::parse("hard:16:10=2"));
    }
    library.flush();
    library.household().hand_over({"Ann"}, {"Cy"});
    library.household().hand_over({"Bo"}, {"Cy"});
    library.flush();
    CHECK(library.drills().transcript(kCasino, {"Ann"}).stars() == 0);
  }
  {
    store::Keeper keeper(folder.path(), [](const Phrase& /*line*/) {});
    keeper.report_damage();
    keeper.use([](store::Database& salvaged) { CHECK(store::attempts(salvaged, kCasino, {"Cy"}).size() == 2); });
  }
  Library library(folder.path(), {});
  CHECK(library.drills().transcript(kCasino, {"Cy"}).best(Step::Countdown) == timed);
  CHECK(library.drills().transcript(kCasino, {"Cy"}).passed(Step::Hard));
  CHECK(library.drills().transcript(RuleSet::Simple, {"Cy"}).stars() == 0);
  CHECK(library.practice().topics_due({"Cy"}, now + 1h) == std::set<std::string>{"Ann", "Bo"});
  CHECK(library.drills().weaknesses(kCasino, {"Cy"}).value().text() == "hard:16:10=4");
  CHECK(library.drills().begun(kCasino, {"Cy"}, Step::LastTest) == begun);
  library.drills().add_attempt(kCasino, {"Cy"}, {Step::LastTest, now, 1, 40, false});
  library.flush();
  CHECK_FALSE(library.drills().begun(kCasino, {"Cy"}, Step::LastTest));
  library.household().remove({"Cy"});
  library.flush();
  CHECK(library.drills().transcript(kCasino, {"Cy"}).stars() == 0);
  CHECK(library.practice().topics_due({"Cy"}, now + 1h).empty());
}

}  // namespace parlour::blackjack
