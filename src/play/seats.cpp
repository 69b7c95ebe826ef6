#include "play/seats.hpp"

#include <algorithm>

#include "play/board_game.hpp"

namespace parlour::play {

int count_humans(const Record& record) { return static_cast<int>(std::ranges::count_if(record.players, is_human)); }

Phrase seat_name(const Record& record, std::size_t seat) {
  const Participant& player = record.players[seat];
  if (!player.name.empty()) return player.name;
  if (const auto* engine = std::get_if<OutsideEngine>(&player.control)) {
    const std::vector<std::string> words = split(engine->command, " \"'");
    return words.empty() ? tr("Engine") : words.front().substr(words.front().rfind('/') + 1);
  }
  if (!is_human(player)) return count_humans(record) == 0 ? tr("Computer {1}", seat + 1) : tr("Computer");
  return count_humans(record) == 1 ? tr("You") : tr("Player {1}", seat + 1);
}

Record fresh_game(Record record, Seed seed) {
  Record fresh{record.game, std::move(record.options), seed};
  fresh.players = std::move(record.players);
  const GameEntry& game = find_game(fresh.game);
  if (!game.has_board()) return game.check(std::move(fresh)).record;
  BoardGame opened(std::move(fresh));
  opened.draw_opening();
  return opened.record();
}

}  // namespace parlour::play
