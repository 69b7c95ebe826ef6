#include "game/blackjack/contest.hpp"

namespace parlour::blackjack {

bool contest_over(const Record& record, const Table& table) {
  const auto broke = [&](const Seat& seat) { return table.rules().casino() && seat.chips < kSmallestBet; };
  return record.night && table.round_over() &&
         (table.rounds_played() >= kContestRounds || std::ranges::any_of(table.seats(), broke));
}

std::optional<std::size_t> chip_leader(const Table& table) {
  const std::span<const Seat> seats = table.seats();
  const auto richest = std::ranges::max_element(seats, {}, &Seat::chips);
  if (std::ranges::count(seats, richest->chips, &Seat::chips) > 1) return std::nullopt;
  return static_cast<std::size_t>(richest - seats.begin());
}

std::optional<Ending> ending_at(const Record& record, const Table& table) {
  if (contest_over(record, table)) return Ending{Ending::Cause::Board, chip_leader(table)};
  return !record.night && table.round_over() ? std::optional(Ending{Ending::Cause::Pause}) : std::nullopt;
}

std::optional<Refusal> refusal_in(const Record& record, const Table& table, Move move) {
  return contest_over(record, table) ? kGameOver : table.refusal(move);
}

}  // namespace parlour::blackjack
