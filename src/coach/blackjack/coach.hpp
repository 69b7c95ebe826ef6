// The coach. It is told only what a player could know, and does all its sums off the caller's thread.
#pragma once

#include "coach/blackjack/ledger.hpp"
#include "system/job.hpp"

namespace parlour::blackjack {

enum class CoachMode : std::uint8_t { Always, SecondChance, Off };
inline constexpr std::array<Named<CoachMode>, 3> kCoachModes{
    {{"always", CoachMode::Always}, {"second-chance", CoachMode::SecondChance}, {"off", CoachMode::Off}}};

class Coach {
 public:
  /// `wake` is called on another thread whenever there is something to `collect`. `known` saves working out again the
  /// rounds of an earlier review.
  Coach(const Rules& rules, std::size_t seats, Wake wake, RoundValues known = {});

  /// It starts on the exact standard. The rounds already reviewed are graded again.
  void grade_by(Strategy strategy);
  [[nodiscard]] const Strategy& strategy() const { return strategy_; }

  /// Starts on a decision. The advice on any earlier one is dropped.
  void consider(const Decision& decision);
  /// Has a finished round entered in the ledgers.
  void review(RoundStory story);
  /// Takes in what the jobs have finished, and starts the next.
  void collect();
  [[nodiscard]] bool busy() const { return advising_ || reviewing_; }
  /// Until all rounds are in the ledgers.
  void wait();

  /// On the decision last considered; none while that is being worked out.
  [[nodiscard]] const std::optional<Advice>& advice() const { return advice_; }
  /// The same, waiting for it if need be, which takes a few milliseconds. A decision must have been considered.
  const Advice& awaited_advice();
  [[nodiscard]] const Ledger& ledger(std::size_t seat) const { return ledgers_[seat]; }
  /// Of all the rounds reviewed.
  [[nodiscard]] std::vector<JudgedChoice> mistakes() const;
  [[nodiscard]] const RoundValues& round_values() const { return round_values_; }

 private:
  struct Reviewed {
    ShoeCounts shoe;
    double value;
    Standard standard;
    std::vector<JudgedChoice> verdicts{};
  };

  void regrade(std::span<JudgedChoice> verdicts) const;
  void start_review();
  void finish_review();

  Rules rules_;
  Strategy strategy_{rules_, Standard::Exact};
  Wake wake_;
  std::optional<Decision> decision_;
  std::optional<Advice> advice_;
  RoundValues round_values_;
  std::vector<Ledger> ledgers_;
  std::vector<JudgedChoice> verdicts_;
  std::deque<RoundStory> rounds_;  ///< The first is the one being reviewed.
  // Two jobs, so that advice never waits for the value of a whole round.
  std::optional<Job<Advice>> advising_;
  std::optional<Job<Reviewed>> reviewing_;
};

}  // namespace parlour::blackjack
