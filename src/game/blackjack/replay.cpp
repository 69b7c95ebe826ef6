#include "game/blackjack/replay.hpp"

#include <utility>
#include "base/errors.hpp"
#include "game/blackjack/contest.hpp"

namespace parlour::blackjack {

Table replay(Record& record, const MoveMaker& make) {
  Table table(Setup::from(record.options), record.seed);
  record.game = info().id;
  record.options = table.setup().options();
  record.players.resize(table.seats().size());
  record.given_moves = 0;
  const MoveTree moves = std::exchange(record.moves, {});
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::string& written = moves[i];
    const auto move = parse_move(written);
    if (const auto refusal = move ? refusal_in(record, table, *move) : kUnreadable) {
      throw InputError(tr("move {1}: {2}", i + 1, refusal->said_of(move ? to_text(*move) : in_quotes(written))));
    }
    record.moves.play(to_text(*move));
    if (make) {
      make(table, *move);
    } else {
      table.play(*move);
    }
  }
  record.ending = ending_at(record, table);
  return table;
}

}  // namespace parlour::blackjack
