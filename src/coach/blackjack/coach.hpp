// The coach. It is told only what a player could know, and does all its sums off the caller's thread.
#pragma once

#include "coach/blackjack/job_queue.hpp"
#include "coach/blackjack/ledger.hpp"

namespace parlour::blackjack {

enum class CoachMode : std::uint8_t { Always, SecondChance, Off };
inline constexpr std::array<Named<CoachMode>, 3> kCoachModes{
    {{"always", CoachMode::Always}, {"second-chance", CoachMode::SecondChance}, {"off", CoachMode::Off}}};

class Coach {
 public:
  /// `wake` is called on another thread whenever something new can be read here.
  Coach(const Rules& rules, std::size_t seats, const std::function<void()>& wake);

  /// Starts on a decision. The advice on any earlier one is dropped.
  void consider(const Decision& decision);
  /// On the decision last considered; none while that is being worked out.
  [[nodiscard]] std::optional<Advice> advice() const;
  /// The same, waiting for it if need be, which takes a few milliseconds. A decision must have been considered.
  [[nodiscard]] Advice awaited_advice() const;

  /// Enters a finished round in the ledgers.
  void review(RoundStory story);
  [[nodiscard]] Ledger ledger(std::size_t seat) const;
  /// Of all the rounds reviewed.
  [[nodiscard]] std::vector<JudgedChoice> mistakes() const;

  /// The value of a round from each shoe met so far, which is all that is slow in a review: to be stored, and given
  /// back before the same rounds are reviewed again.
  [[nodiscard]] Options round_values() const;
  void recall(Options values);

  [[nodiscard]] bool busy() const { return urgent_.busy() || patient_.busy(); }
  void wait() const;

 private:
  [[nodiscard]] double value_of_round(const CardCounts& shoe, const std::stop_token& stop);

  Rules rules_;

  mutable std::mutex mutex_;
  std::optional<Decision> decision_;
  std::optional<Advice> advice_;
  Options round_values_;  ///< By the shoe's counts.
  std::vector<Ledger> ledgers_;
  std::vector<JudgedChoice> mistakes_;

  // Two queues, so that advice never waits for the value of a whole round. They end first, before what they write to.
  JobQueue urgent_;
  JobQueue patient_;
};

}  // namespace parlour::blackjack
