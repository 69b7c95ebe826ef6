#include "game/seats.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/characters.hpp"
#include "game/games.hpp"
#include "system/calendar.hpp"

namespace parlour {
namespace {

Player seated(const Record& record, std::size_t seat) {
  const Player& player = record.players[seat];
  if (!player.is_human() || !player.name.empty()) return player;
  if (std::holds_alternative<Guest>(player.role)) return player;
  const bool is_the_one =
      count_humans(record) == 1 || (player == Player{} && std::ranges::count(record.players, Player{}) == 1);
  return is_the_one ? Player{} : Player{"", Guest{static_cast<int>(seat) + 1}};
}

}  // namespace

int count_humans(const Record& record) {
  return static_cast<int>(std::ranges::count_if(record.players, &Player::is_human));
}

std::optional<Seat> lone_human(const Record& record) {
  if (count_humans(record) != 1) return std::nullopt;
  return record.players.front().is_human() ? Seat::One : Seat::Two;
}

Phrase seat_name(const Record& record, std::size_t seat) {
  const Player player = seated(record, seat);
  if (player.is_human() || !player.name.empty()) return listed_name(player);
  if (player.engine()) {
    const std::vector<std::string> words = split(player.engine()->command, " \"'");
    return words.empty() ? tr("Engine") : words.front().substr(words.front().rfind('/') + 1);
  }
  const Phrase name = opponent_at(player.character()->level).name;
  return record.players.front() == record.players.back() ? name + " " + as_phrase(seat + 1) : name;
}

void seat_guests(Record& record) {
  std::vector<Player> players;
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) players.push_back(seated(record, seat));
  record.players = std::move(players);
}

void seat_unnamed(Record& record, const Player& alone) {
  const bool several = count_humans(record) > 1;
  for (int number = 1; Player & player : record.players) {
    if (player.is_human() && player.name.empty() && !(several && std::holds_alternative<Guest>(player.role)))
      player = several ? Player{"", Guest{number}} : alone;
    ++number;
  }
}

Record fresh_game(Record record, Seed seed) {
  Record fresh{.game = record.game,
               .options = std::move(record.options),
               .seed = seed,
               .players = std::move(record.players),
               .date = today(),
               .night = std::move(record.night)};
  if (record.clocks) fresh.clocks = Clocks::wound(record.clocks->control);
  fresh.from_start = !fresh.options.has("position");
  fresh = find_game(record.game).open(std::move(fresh));
  seat_guests(fresh);
  return fresh;
}

Record played_on(Record record, std::size_t count) {
  record.moves.rewind(count);
  record.moves = record.moves.line();
  record.ending.reset();
  record.night.reset();
  record.details = {};
  record.date = today();
  record.assistance = count == 0 ? Assistance{} : Assistance{record.assistance.hints, true};
  record.from_start = false;
  if (record.clocks) record.clocks = Clocks::wound(record.clocks->control);
  return checked(std::move(record));
}

}  // namespace parlour
