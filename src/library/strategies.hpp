// What the playing member's Blackjack is graded by, and the slow sums about a table that are made only once.
#pragma once

#include "coach/blackjack/bets.hpp"
#include "engine/blackjack/simulation.hpp"
#include "system/job.hpp"

namespace parlour {
class Library;
}

namespace parlour::blackjack {

/// The chart, until another is chosen; and in place of the count while betting is kept out of the member's sight.
[[nodiscard]] Standard standard_of(Library& library);
void keep_standard(Library& library, Standard standard);
/// For everyone, until one is kept or the program ends.
void use_standard(Library& library, Standard standard);
[[nodiscard]] BetPlan bet_plan_of(Library& library);
void keep_bet_plan(Library& library, const BetPlan& plan);

/// None until they have been kept for these rules.
[[nodiscard]] std::optional<Indices> kept_indices(Library& library, const Rules& rules);
void keep_indices(Library& library, const Rules& rules, const Indices& indices);
/// Those of one seat that plays by the count, for these rules and this cut card.
[[nodiscard]] std::optional<Returns> kept_returns(Library& library, const Setup& setup);
void keep_returns(Library& library, const Setup& setup, const Returns& returns);

/// A strategy whose indices, if it needs any, come from the library, or are worked out in the background and kept.
class KeptStrategy {
 public:
  KeptStrategy(Library& library, const Rules& rules, Standard standard, const Wake& wake);

  /// Null while the indices are being worked out.
  [[nodiscard]] const Strategy* get() { return working() && !job_->done() ? nullptr : &awaited(); }
  /// Waits for them, which may take a second.
  const Strategy& awaited();
  [[nodiscard]] bool working() const { return job_.has_value(); }

 private:
  Library& library_;
  Rules rules_;
  Strategy strategy_;
  std::optional<Job<Indices>> job_;
};

}  // namespace parlour::blackjack
