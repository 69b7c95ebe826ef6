// What the table and the coach say, in plain words.
#pragma once

#include <stop_token>

#include "coach/blackjack/bets.hpp"
#include "coach/blackjack/ledger.hpp"

namespace parlour::blackjack {

/// "1,240", "1,007.5".
[[nodiscard]] Phrase chips_text(Chips chips);
/// "+15", "−7.5", "0".
[[nodiscard]] Phrase gain_text(Chips gain);
/// With its sign, unless it rounds to zero.
[[nodiscard]] Phrase signed_text(double value, int decimals);
/// "61%".
[[nodiscard]] std::string percent_text(double chance);

/// "hit", and as a button has it, "Hit".
[[nodiscard]] Phrase action_verb(Action action);
[[nodiscard]] inline Phrase action_label(Action action) { return action_verb(action).capitalised(); }
/// "A", "2", "10".
[[nodiscard]] inline std::string card_label(Points card) { return card == kAce ? "A" : std::to_string(card); }
/// "16", "soft 19".
[[nodiscard]] Phrase total_phrase(Total total);
/// "16 against a 10", "a pair of 8s against an ace".
[[nodiscard]] Phrase situation_phrase(Situation situation);
[[nodiscard]] Phrase hand_phrase(const Decision& decision);
/// What a choice cost and what was better, or that it was the best. Without a bet, the cost is per 100 hands.
[[nodiscard]] Phrase verdict_sentence(const JudgedChoice& verdict);
/// The cost alone, which leaves the better play to be found.
[[nodiscard]] Phrase cost_sentence(const JudgedChoice& verdict);
/// The best action and why, from the figures of `advice`.
[[nodiscard]] Phrase hint_sentence(const Decision& decision, const Advice& advice);
/// The ruling's play and why, in one sentence. Only the exact standard reads `advice`.
[[nodiscard]] Phrase reason_sentence(const Decision& decision, const Advice& advice, const Ruling& ruling);
/// What a choice would cost, before the choice is made.
[[nodiscard]] Phrase warning_sentence(const JudgedChoice& verdict);
/// "Split needs two cards of the same value."
[[nodiscard]] Phrase refusal_sentence(Move move, const Refusal& refusal);

/// "Chart".
[[nodiscard]] Phrase standard_label(Standard standard);
/// "Play is graded by the chart."
[[nodiscard]] Phrase standard_sentence(Standard standard);
/// "16 against a 10: stand at 0 or above, else hit."
[[nodiscard]] Phrase index_sentence(const Index& index);
/// What the ramp bets, before the bet is made.
[[nodiscard]] Phrase bet_advice(const JudgedBet& bet);
/// Whether a bet kept to the ramp.
[[nodiscard]] Phrase bet_sentence(const JudgedBet& bet);

/// What is printed on the felt: a heading, and the decks with the dealer's rule.
[[nodiscard]] std::array<Phrase, 2> felt_lines(const Rules& rules);
/// The house edge of the table that `options` describe. It takes a tenth of a second. Throws OptionError.
[[nodiscard]] Phrase edge_sentence(const Options& options, const std::stop_token& stop = {});

/// Who has won a contest that has ended.
[[nodiscard]] Phrase contest_sentence(const Sitting& sitting);
/// The whole table, for a speech program.
[[nodiscard]] Phrase table_in_words(const Sitting& sitting);

}  // namespace parlour::blackjack
