#include "coach/blackjack/school.hpp"

#include <algorithm>
#include <tuple>

namespace parlour::blackjack {

std::vector<Step> path_of(RuleSet rules) {
  if (rules == RuleSet::Simple) return {Step::Basics, Step::Hard, Step::LastTest};
  std::vector<Step> path(kSteps.size());
  std::ranges::transform(kSteps, path.begin(), &Named<Step>::value);
  return path;
}

Rules school_rules(RuleSet rules) {
  return Setup::from({{"rules", rules == RuleSet::Casino ? "casino" : "simple"}}).rules;
}

PassMark pass_mark(Step step) {
  switch (step) {
    case Step::Basics:
    case Step::DecksLeft: return {8, 10};
    case Step::Hard:
    case Step::Soft:
    case Step::Pairs:
    case Step::Departures: return {13, 15};
    case Step::Surrender:
    case Step::TrueCount:
    case Step::Bets: return {10, 12};
    case Step::Tags: return {19, 20};
    case Step::Countdown: return {2, 2};
    case Step::LastTest: break;
  }
  return {9, 10};
}

std::optional<Attempt> Transcript::best(Step step) const {
  const auto merit = [](const Attempt& attempt) {
    return std::tuple(attempt.passed, 1.0 * attempt.right / std::max(attempt.asked, 1),
                      -attempt.quickest.value_or(kCountdownTime).count());
  };
  std::optional<Attempt> found;
  for (const Attempt& attempt : attempts_) {
    if (attempt.step == step && (!found || merit(attempt) > merit(*found))) found = attempt;
  }
  return found;
}

bool Transcript::passed(Step step) const {
  return std::ranges::any_of(attempts_, [&](const Attempt& each) { return each.step == step && each.passed; });
}

std::ptrdiff_t Transcript::stars() const {
  return std::ranges::count_if(path_, [this](Step step) { return passed(step); });
}

std::optional<Step> Transcript::next(Step from) const {
  const Step first = std::ranges::min(path_, {}, [&](Step step) { return std::pair(passed(step), step < from); });
  return passed(first) ? std::nullopt : std::optional(first);
}

}  // namespace parlour::blackjack
