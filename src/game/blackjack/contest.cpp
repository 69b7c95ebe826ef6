#include "game/blackjack/contest.hpp"

namespace parlour::blackjack {

bool contest_over(const Record& record, const Table& table) {
  const auto broke = [&](const Seat& seat) { return table.rules().casino() && seat.chips < kSmallestBet; };
  return record.night && table.round_over() &&
         (table.rounds_played() >= kContestRounds || std::ranges::any_of(table.seats(), broke));
}

Night::Scores contest_scores(const Table& table) {
  Night::Scores scores;
  for (const Seat& seat : table.seats()) {
    scores.push_back(table.rules().casino() ? seat.chips.tenths : seat.tally.wins - seat.tally.losses);
  }
  return scores;
}

std::optional<std::size_t> chip_leader(const Table& table) {
  const Night::Scores scores = contest_scores(table);
  const auto best = std::ranges::max_element(scores);
  if (std::ranges::count(scores, *best) > 1) return std::nullopt;
  return static_cast<std::size_t>(best - scores.begin());
}

std::optional<Ending> ending_at(const Record& record, const Table& table) {
  if (contest_over(record, table)) return Ending{Ending::Cause::Board, chip_leader(table)};
  return !record.night && table.round_over() ? std::optional(Ending{Ending::Cause::Pause}) : std::nullopt;
}

std::optional<Refusal> refusal_in(const Record& record, const Table& table, Move move) {
  return contest_over(record, table) ? kGameOver : table.refusal(move);
}

}  // namespace parlour::blackjack
