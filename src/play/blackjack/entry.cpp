#include "play/blackjack/entry.hpp"

#include "rules/blackjack/replay.hpp"

namespace parlour::blackjack {

play::GameEntry game_entry() {
  return {.info = &info(),
          .complete = [](const Options& options) { return Setup::from(options).options(); },
          .split_moves = split_moves,
          .check =
              [](Record record) {
                const bool over = replay(record).round_over();
                return play::Checked{std::move(record), over};
              },
          .start = nullptr};
}

}  // namespace parlour::blackjack
