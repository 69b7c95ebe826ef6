// The school's questions, against a pupil who knows only what its lessons say.
#include <cmath>

#include "coach/blackjack/exam.hpp"
#include "support/catch.hpp"

namespace parlour::blackjack {
namespace {

int hi_lo(std::span<const Card> cards) {
  int sum = 0;
  for (const Card card : cards) sum += std::array{-1, 1, 1, 1, 1, 1, 0, 0, 0, -1}[card.points() - 1];
  return sum;
}

/// The lessons' rules of thumb, which are the published chart for six decks.
Action by_the_lessons(const Decision& decision) {
  const auto may = [&](Action action) { return std::ranges::count(decision.actions, action) > 0; };
  const int up = decision.up == kAce ? 11 : decision.up;
  const auto against = [&](int least, int most) { return up >= least && up <= most; };
  const auto [total, soft] = decision.total();
  if (decision.about_insurance()) return Action::Decline;
  if (!decision.rules.casino()) {
    const int stands_from = up == 11 ? 14 : up <= 3 ? 13 : up <= 6 ? 12 : 17;
    return total >= stands_from ? Action::Stand : Action::Hit;
  }
  const int card = decision.hand[0];
  const bool splits = card == 1 || card == 8 || ((card == 2 || card == 3 || card == 7) && against(2, 7)) ||
                      (card == 6 && against(2, 6)) || (card == 4 && against(5, 6)) ||
                      (card == 9 && against(2, 9) && up != 7);
  if (may(Action::Split) && splits) return Action::Split;
  if (may(Action::Surrender) && !soft && ((total == 16 && up >= 9) || (total == 15 && up == 10)))
    return Action::Surrender;
  const bool doubles = soft ? total <= 18 && against(total <= 14   ? 5
                                                     : total <= 16 ? 4
                                                                   : 3,
                                                     6)
                            : (total == 11 && up < 11) || (total == 10 && up < 10) || (total == 9 && against(3, 6));
  if (may(Action::Double) && doubles) return Action::Double;
  const int stands_from = soft ? up >= 9 ? 19 : 18 : up >= 7 ? 17 : up <= 3 ? 13 : 12;
  return total >= stands_from ? Action::Stand : Action::Hit;
}

double figure_of(const Exhibit::Fact& fact) {
  std::string text = fact.value.english();
  if (text.starts_with("−")) text.replace(0, 3, "-");
  return std::stoi(text) + (text.ends_with("½") ? 0.5 : 0);
}

int units_for(int true_count) { return std::array{1, 2, 4, 8, 12}[std::clamp(true_count, 1, 5) - 1]; }

bool offers(const Question& question, int value) {
  return std::ranges::count(question.answers, value, &Answer::value) == 1;
}

}  // namespace

TEST_CASE("whoever follows the chart's lessons gets every hand of its drills right", "[school][slow]") {
  const Rules rules = school_rules(GENERATE(RuleSet::Casino, RuleSet::Simple));
  const Strategy chart(rules, Standard::Chart);
  Examiner examiner(rules, chart, Seed{1});
  for (const Step step : path_of(rules.set)) {
    if (step < Step::Hard || step > Step::Surrender) continue;
    for (const Topic& topic : topics_of(step, rules, chart)) {
      const Question question = examiner.ask(topic);
      CAPTURE(topic.key(rules.set));
      CHECK(question.best == static_cast<int>(by_the_lessons(question.decision.value())));
      CHECK(offers(question, question.best));
    }
  }
}

TEST_CASE("the counting drills' answers follow from what they show", "[school]") {
  Examiner examiner({}, {{}, Standard::Chart}, Seed{2});
  for (const Step step : {Step::Tags, Step::Countdown, Step::DecksLeft, Step::TrueCount, Step::Bets}) {
    for (const Question& question : examiner.paper(step, {}, {})) {
      const Exhibit& shown = question.shown;
      const int count =
          shown.facts.empty() ? 0 : static_cast<int>(std::floor(figure_of(shown.facts[0]) / figure_of(shown.facts[1])));
      const int expected = step == Step::Tags        ? hi_lo(shown.hand)
                           : step == Step::Countdown ? hi_lo(question.run)
                           : step == Step::DecksLeft ? static_cast<int>(std::lround((312 - *shown.discards) / 26.0))
                           : step == Step::TrueCount ? count
                                                     : units_for(count);
      CAPTURE(name_of(step, kSteps), question.spoken().english());
      CHECK(question.best == expected);
      CHECK(offers(question, expected));
    }
  }
}

TEST_CASE("every drill is as long as its pass mark says, and no one answer passes it", "[school][slow]") {
  const Rules rules;
  Examiner examiner(rules, {rules, Standard::Count, work_out_indices(rules)}, Seed{3});
  for (const Step step : path_of(RuleSet::Casino)) {
    for (int each = 0; each < 5 && step != Step::LastTest && step != Step::Countdown; ++each) {
      const std::vector<Question> paper = examiner.paper(step, {}, {});
      CAPTURE(name_of(step, kSteps));
      REQUIRE(std::ssize(paper) == pass_mark(step).of);
      std::map<int, int> answers;
      for (const Question& question : paper) CHECK(++answers[question.best] < pass_mark(step).right - 2);
    }
  }
  // Two of the published indices: insure from +3, and stand on 12 against a 3 from +2.
  const Situation twelve{HandKind::Hard, 12, 3};
  for (int each = 0; each < 8; ++each) {
    for (const int above : {0, 1}) {
      const Question insurance = examiner.ask({Step::Departures, {}, above, static_cast<int>(Action::Insure)});
      CHECK(insurance.accepts(static_cast<int>(Action::Insure)) == (figure_of(insurance.shown.facts[0]) >= 3));
      const Question stiff = examiner.ask({Step::Departures, twelve, above, static_cast<int>(Action::Stand)});
      CHECK(stiff.best == static_cast<int>(above == 1 ? Action::Stand : Action::Hit));
    }
  }
}

TEST_CASE("a drill brings back the misses that are due, and the hands with a score", "[school][slow]") {
  const Topic missed{Step::Soft, Situation{HandKind::Soft, 19, 6}};
  const Topic weak{Step::Soft, Situation{HandKind::Soft, 18, 9}};
  const std::set<std::string> due{missed.key(RuleSet::Casino), "school casino nonsense"};
  Examiner examiner({}, {{}, Standard::Chart}, Seed{4});
  for (int each = 0; each < 5; ++each) {
    const auto paper = examiner.paper(Step::Soft, due, Weaknesses::parse("soft:18:9=2 hard:16:10=9"));
    CHECK(std::ranges::count(paper, missed, &Question::topic) == 1);
    CHECK(std::ranges::count(paper, weak, &Question::topic) == 1);
  }
  const auto revision = examiner.revision(due);
  REQUIRE(revision.size() == 1);
  CHECK(revision.front().topic == missed);
}

TEST_CASE("the last test passes one who counts the cards seen, and nobody who loses the count", "[school][slow]") {
  const Rules rules;
  const Strategy strategy(rules, Standard::Count, work_out_indices(rules));
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const bool loses_count = seed % 3 == 2;
    Exam exam(rules, strategy, {Seed{seed}, {}});
    std::vector<Card> seen;
    while (!exam.over()) {
      if (!exam.question()) {
        for (const Event& event : exam.go_on()) {
          REQUIRE_FALSE(std::holds_alternative<Shuffled>(event));
          if (const auto* dealt = std::get_if<CardDealt>(&event); dealt && dealt->card) seen.push_back(*dealt->card);
          if (const auto* hole = std::get_if<HoleCardTurned>(&event)) seen.push_back(hole->card);
        }
        continue;
      }
      const Question question = *exam.question();
      const double decks = std::round(static_cast<double>(312 - seen.size()) / 26) / 2;
      const auto count = static_cast<int>(std::floor(hi_lo(seen) / decks));
      if (question.decision) {
        CHECK(exam.answer(static_cast<int>(strategy.ruling(*question.decision, count).play)));
      } else if (question.shown.bet) {
        CHECK(exam.answer(units_for(count)));
      } else {
        const bool slips = loses_count && exam.table().shuffle_due();
        CHECK(offers(question, hi_lo(seen)));
        CHECK(exam.answer(hi_lo(seen) + (slips ? 1 : 0)) != slips);
      }
    }
    CHECK(seen.size() >= 234);
    CHECK(exam.attempt({}).passed != loses_count);
    CHECK(Exam(rules, strategy, exam.begun().value()).attempt({}) == exam.attempt({}));
    CHECK(Exam(rules, strategy, {Seed{seed}, {1, 77, 1}}).outcomes().size() == 1);
  }
}

}  // namespace parlour::blackjack
