#include "game/seats.hpp"

#include <algorithm>

#include "game/board_game.hpp"
#include "game/characters.hpp"
#include "system/calendar.hpp"

namespace parlour {

int count_humans(const Record& record) { return static_cast<int>(std::ranges::count_if(record.players, is_human)); }

std::string numbered_player(std::size_t seat) { return "Player " + std::to_string(seat + 1); }

Phrase seat_name(const Record& record, std::size_t seat) {
  const Participant& player = record.players[seat];
  for (std::size_t number = 0; number < 2; ++number) {
    if (player.name == numbered_player(number)) return tr("Player {1}", number + 1);
  }
  if (!player.name.empty()) return player.name;
  if (const auto* engine = std::get_if<OutsideEngine>(&player.control)) {
    const std::vector<std::string> words = split(engine->command, " \"'");
    return words.empty() ? tr("Engine") : words.front().substr(words.front().rfind('/') + 1);
  }
  if (const auto* computer = std::get_if<Computer>(&player.control)) {
    const Phrase name = opponent_at(computer->level).name;
    return record.players.front() == record.players.back() ? name + " " + as_phrase(seat + 1) : name;
  }
  return count_humans(record) == 1 ? tr("You") : tr("Player {1}", seat + 1);
}

Record fresh_game(Record record, Seed seed) {
  Record fresh{record.game, std::move(record.options), seed};
  fresh.players = std::move(record.players);
  fresh.date = today();
  if (record.clocks) fresh.clocks = Clocks::wound(record.clocks->control);
  fresh.night = std::move(record.night);
  const GameEntry& game = find_game(fresh.game);
  if (!game.has_board()) return game.check(std::move(fresh)).record;
  BoardGame opened(std::move(fresh));
  opened.draw_opening();
  return opened.record();
}

}  // namespace parlour
