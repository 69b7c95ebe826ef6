// What the table and the coach say, in plain words.
#pragma once

#include "play/blackjack/ledger.hpp"

namespace parlour::blackjack {

/// "1,240", "1,007.5".
[[nodiscard]] std::string chips_text(Chips chips);
/// "+15", "−7.5", "0".
[[nodiscard]] std::string gain_text(Chips gain);
/// With its sign, unless it rounds to zero.
[[nodiscard]] std::string signed_text(double value, int decimals);
/// "61%".
[[nodiscard]] std::string percent_text(double chance);

/// "16 against a 10", "a pair of 8s against an ace".
[[nodiscard]] std::string hand_phrase(const Decision& decision);
/// What a choice cost and what was better, or that it was the best. Without a bet, the cost is per 100 hands.
[[nodiscard]] std::string verdict_sentence(const JudgedChoice& verdict);
/// The cost alone, which leaves the better play to be found.
[[nodiscard]] std::string cost_sentence(const JudgedChoice& verdict);
/// The best action and why, from the figures of `advice`.
[[nodiscard]] std::string hint_sentence(const Decision& decision, const Advice& advice);
/// What a choice would cost, before the choice is made.
[[nodiscard]] std::string warning_sentence(const JudgedChoice& verdict);
/// "Split needs two cards of the same value."
[[nodiscard]] std::string refusal_sentence(Move move, const Refusal& refusal);

/// What is printed on the felt: a heading, and the decks with the dealer's rule.
[[nodiscard]] std::array<std::string, 2> felt_lines(const Rules& rules);
/// The house edge of the table that `options` describe. It takes a tenth of a second. Throws OptionError.
[[nodiscard]] std::string edge_sentence(const Options& options);

/// "seat1".
[[nodiscard]] std::string seat_word(std::size_t seat);
/// The line that --announce prints for an event, if it has one.
[[nodiscard]] std::optional<std::string> announcement(const Event& event);
/// The whole table, for a speech program.
[[nodiscard]] std::string table_in_words(const Sitting& sitting);

}  // namespace parlour::blackjack
