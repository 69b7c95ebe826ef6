#include "game/blackjack/entry.hpp"

#include "game/blackjack/contest.hpp"
#include "game/blackjack/replay.hpp"

namespace parlour::blackjack {

Game game_entry() {
  const auto check = [](Record record) {
    static_cast<void>(replay(record));
    return record;
  };
  return {.info = &info(),
          .seating = Seating::Table,
          .seed_deals = true,
          .complete = [](const Options& options) { return Setup::from(options).options(); },
          .split_moves = split_moves,
          .check = check,
          .open = check,
          .scores =
              [](const Record& record) {
                Record copy = record;
                return contest_scores(replay(copy));
              }};
}

}  // namespace parlour::blackjack
