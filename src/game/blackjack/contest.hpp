// Blackjack's part in a games night: a few rounds, after which the seat with most chips has won.
#pragma once

#include "game/record.hpp"
#include "rules/blackjack/table.hpp"

namespace parlour::blackjack {

inline constexpr std::int64_t kContestRounds = 5;

/// Whether `record` is a contest that has ended at `table`: the last round is settled, or a player cannot bet.
[[nodiscard]] bool contest_over(const Record& record, const Table& table);

/// Each seat's chips; or under the simple rules, which have none, its wins less its losses.
[[nodiscard]] Night::Scores contest_scores(const Table& table);
/// The seat whose score is above any other's.
[[nodiscard]] std::optional<std::size_t> chip_leader(const Table& table);

/// A contest ends on the table; any other sitting only pauses, between its rounds.
[[nodiscard]] std::optional<Ending> ending_at(const Record& record, const Table& table);
/// The table's own refusal, or that the contest has ended. So nobody takes fresh chips in one.
[[nodiscard]] std::optional<Refusal> refusal_in(const Record& record, const Table& table, Move move);

}  // namespace parlour::blackjack
