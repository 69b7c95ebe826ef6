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
    return words.empty() ? tr("Engine") : words.front().substr(words.front().find_last_of("/\\") + 1);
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
               .night = std::move(record.night),
               .hints_for = record.hints_for};
  if (record.clocks) fresh.clocks = Clocks::wound_each(record.clocks->control);
  for (Player& player : fresh.players) {
    if (player.character() && player.character()->fair) player.role = kFairMatch;
  }
  fresh = find_game(record.game).open(std::move(fresh));
  fresh.from_start = from_usual_start(fresh);
  seat_guests(fresh);
  return fresh;
}

bool from_usual_start(const Record& record) { return !record.options.has("position") && handicap_of(record) == 0; }

int handicap_of(const Record& record) {
  return parse_number<int>(record.options.text("handicap").value_or("")).value_or(0);
}

Record seats_exchanged(Record record) {
  std::ranges::reverse(record.players);
  std::ranges::reverse(record.ratings);
  if (record.hints_for) record.hints_for = other(*record.hints_for);
  if (record.clocks) record.clocks = Clocks::wound_each({record.clocks->control[1], record.clocks->control[0]});
  return record;
}

Record with_handicap(Record record, Handicap handicap) {
  record.options.erase("position");
  record.options.erase("opening");
  record.options.set("handicap", std::to_string(handicap.stones));
  return handicap.taker == Seat::One ? record : seats_exchanged(std::move(record));
}

Record played_on(Record record, std::size_t count) {
  record.moves.rewind(count);
  record.moves = record.moves.line();
  record.ending.reset();
  record.night.reset();
  record.details = {};
  record.ratings = {};
  record.date = today();
  record.assistance = count == 0 ? Assistance{} : Assistance{record.assistance.hints, true};
  record.from_start = false;
  if (record.clocks) record.clocks = Clocks::wound_each(record.clocks->control);
  return checked(std::move(record));
}

}  // namespace parlour
