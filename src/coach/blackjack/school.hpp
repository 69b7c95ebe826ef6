// The school's steps, their pass marks, and how a pupil has done at them.
#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "rules/blackjack/setup.hpp"
#include "system/calendar.hpp"

namespace parlour::blackjack {

enum class Step : std::uint8_t {
  Basics,
  Hard,
  Soft,
  Pairs,
  Surrender,
  Tags,
  Countdown,
  DecksLeft,
  TrueCount,
  Bets,
  Departures,  ///< From the chart, by the indices.
  LastTest
};
/// These names are stored and announced.
inline constexpr std::array<Named<Step>, 12> kSteps{{{"rules", Step::Basics},
                                                     {"hard", Step::Hard},
                                                     {"soft", Step::Soft},
                                                     {"pairs", Step::Pairs},
                                                     {"surrender", Step::Surrender},
                                                     {"tags", Step::Tags},
                                                     {"countdown", Step::Countdown},
                                                     {"decks", Step::DecksLeft},
                                                     {"true-count", Step::TrueCount},
                                                     {"bets", Step::Bets},
                                                     {"indices", Step::Departures},
                                                     {"test", Step::LastTest}}};

/// In order. The simple game's path has nothing of betting or counting.
[[nodiscard]] std::vector<Step> path_of(RuleSet rules);
/// The steps are all taken at the default table, so that their lessons are true and a star means the same for all.
[[nodiscard]] Rules school_rules(RuleSet rules);

/// The last test has as many questions as its shoe brings, and its mark is a share of them.
struct PassMark {
  int right;
  int of;

  [[nodiscard]] int needed(int asked) const { return (asked * right + of - 1) / of; }
};
[[nodiscard]] PassMark pass_mark(Step step);

inline constexpr std::chrono::seconds kCountdownTime{45};
inline constexpr std::chrono::seconds kDecisionTime{12};  ///< In the casino's last test.

/// A drill or a test that was taken to its end.
struct Attempt {
  Step step;
  Stamp when;
  int right;
  int asked;
  bool passed;
  std::optional<std::chrono::milliseconds> quickest{};  ///< Of the decks that were counted down rightly.

  bool operator==(const Attempt&) const = default;
};

/// A drill or a test that was left, or cut off, while it could still be passed.
struct Begun {
  Seed seed{};               ///< Of the last test's shoe.
  std::vector<int> answers;  ///< The last test's, as `Exam` has them. A drill's are 1 for right and 0 for wrong.

  bool operator==(const Begun&) const = default;
};

/// A pupil's attempts on one path.
class Transcript {
 public:
  Transcript(RuleSet rules, std::vector<Attempt> attempts) : path_(path_of(rules)), attempts_(std::move(attempts)) {}

  [[nodiscard]] const std::vector<Step>& path() const { return path_; }
  /// A pass before a failure, then the higher share, then the quicker. None for a step that was never tried.
  [[nodiscard]] std::optional<Attempt> best(Step step) const;
  [[nodiscard]] bool passed(Step step) const;
  [[nodiscard]] std::ptrdiff_t stars() const;
  /// The first that is not passed, from `from` on and then from the start.
  [[nodiscard]] std::optional<Step> next(Step from = Step::Basics) const;

 private:
  std::vector<Step> path_;
  std::vector<Attempt> attempts_;
};

}  // namespace parlour::blackjack
