// A member's past at Blackjack, worked out from the sittings that they played here.
#pragma once

#include <map>
#include <stop_token>

#include "coach/blackjack/bets.hpp"
#include "coach/blackjack/ledger.hpp"
#include "library/library.hpp"

namespace parlour::blackjack {

/// One of the member's rounds, as it ended.
struct PastRound {
  std::size_t sitting = 0;   ///< Its place in History::sittings.
  std::size_t dealt_at = 0;  ///< The number of moves after which its first cards lay on the felt.
  Cards hand;                ///< The first, after a split.
  Cards dealer;
  Chips gain;
  Phrase fault{};  ///< The costliest of its mistakes, if it had one and was graded.
};

struct CellRecord {
  int plays = 0;
  int mistakes = 0;
};

struct History {
  /// Only so many of the latest rounds are graded.
  static constexpr std::size_t kMostGraded = 5000;

  std::vector<StoredGame> sittings;  ///< Oldest first, as are the rounds.
  std::vector<PastRound> rounds{};
  int cups = 0;
  std::vector<Ledger::Point> points{Ledger::Point{}};
  std::map<Situation, CellRecord> cells{};
  std::optional<double> play_accuracy{};
  std::optional<double> bet_accuracy{};  ///< Only under Standard::Count.
};

/// Oldest first. A copy that was played on from the middle is left out, or its first rounds would count twice.
[[nodiscard]] std::vector<StoredGame> sittings_of(Library& library, const Player& member, RuleSet rules);

/// All that grading needs of the library, so that it can go on in the background.
struct Yardstick {
  Standard standard = Standard::Chart;
  BetPlan plan{};
  std::vector<std::pair<Rules, Indices>> indices{};  ///< Any that are missing are worked out.
};
[[nodiscard]] Yardstick yardstick_for(Library& library, std::span<const StoredGame> sittings);

/// A round is worth its bet times RoughRoundValue, less what its mistakes cost by the standard. Once stopped, the
/// answer is worthless.
[[nodiscard]] History history_of(std::vector<StoredGame> sittings, const Player& member, const Yardstick& yardstick,
                                 const std::stop_token& stop = {});

/// `miss` is the answer less the running count.
void keep_quiz(Library& library, const Player& player, int miss);
/// The share of the latest quizzes at the shuffle that were answered right, from 0 to 100.
[[nodiscard]] std::optional<double> quiz_accuracy(Library& library, const Player& member);

}  // namespace parlour::blackjack
