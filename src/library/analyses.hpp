// Analyses as text: only what took a search. They are a cache: what is missing or cannot be read is worked out again.
#pragma once

#include "coach/blackjack/ledger.hpp"
#include "coach/review.hpp"

namespace parlour {

/// An analysis is good for as long as its subject stays the same.
[[nodiscard]] std::string judgements_subject(const Record& record);
/// The moves are left out, so that a sitting that has gone on still finds its earlier rounds.
[[nodiscard]] std::string round_values_subject(const Record& record);

[[nodiscard]] std::string judgements_text(const BoardGame& game, const Judgements& judgements);
[[nodiscard]] Judgements read_judgements(std::string_view text, const BoardGame& game);
[[nodiscard]] std::string round_values_text(const blackjack::RoundValues& values);
[[nodiscard]] blackjack::RoundValues read_round_values(std::string_view text);

}  // namespace parlour
