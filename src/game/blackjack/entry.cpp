#include "game/blackjack/entry.hpp"

#include "game/blackjack/contest.hpp"
#include "game/blackjack/replay.hpp"

namespace parlour::blackjack {

Checked checked_at(Record record, const Table& table) {
  if (contest_over(record, table)) return {std::move(record), true, chip_leader(table)};
  const bool over = !record.night && table.round_over();
  return {std::move(record), over};
}

GameEntry game_entry() {
  return {.info = &info(),
          .complete = [](const Options& options) { return Setup::from(options).options(); },
          .split_moves = split_moves,
          .check =
              [](Record record) {
                const Table table = replay(record);
                return checked_at(std::move(record), table);
              },
          .start = nullptr};
}

}  // namespace parlour::blackjack
