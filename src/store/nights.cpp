#include "store/nights.hpp"

#include "game/night.hpp"
#include "store/games.hpp"
#include "store/players.hpp"

namespace parlour::store {

void write_night(Database& database, GameNumber game, const Record& record) {
  const Night& night = *record.night;
  const bool over = record.finished() && night.players.size() > 1 && !NightStanding(record).due();
  database.run("INSERT INTO nights VALUES (?, ?, ?, ?)", game, night.laps, night.plays_off, over);
  for (int place = 0; const Player& player : night.players) {
    database.run("INSERT INTO night_players VALUES (?, ?, ?)", game, place++, enrol(database, player));
  }
  for (int place = 0; const Night::Event& event : night.programme) {
    database.run("INSERT INTO night_events VALUES (?, ?, ?, ?)", game, place++, event.game.name,
                 options_text(event.options));
  }
  for (std::size_t place = 0; place < night.earlier.size(); ++place) {
    for (int seat = 0; const std::int64_t score : night.earlier[place]) {
      database.run("INSERT INTO night_scores VALUES (?, ?, ?, ?)", game, place, seat++, score);
    }
  }
}

std::optional<Night> read_night(Database& database, GameNumber game) {
  Rows head = database.query("SELECT laps, plays_off FROM nights WHERE game_id = ?", game);
  if (!head.next()) return std::nullopt;
  const auto scars = database.scars();
  Night night{.laps = head.number<std::uint8_t>(0), .plays_off = head.number<bool>(1)};
  for (Rows row = database.query(
           "SELECT role, name FROM night_players JOIN players ON id = player_id WHERE game_id = ? ORDER BY place",
           game);
       row.next();) {
    night.players.push_back(player_at(database, row, 0));
  }
  for (Rows row = database.query("SELECT game, options FROM night_events WHERE game_id = ? ORDER BY place", game);
       row.next();) {
    const Night::Event& event = night.programme.emplace_back(Night::Event{{row.text(0)}, read_options(row.text(1))});
    try {
      static_cast<void>(find_game(event.game).complete(event.options));
    } catch (const OptionError&) {
      database.meet_damage();
    }
  }
  for (Rows row = database.query("SELECT seat, score FROM night_scores WHERE game_id = ? ORDER BY place, seat", game);
       row.next();) {
    if (row.number(0) == 0 || night.earlier.empty()) night.earlier.emplace_back();
    night.earlier.back().push_back(row.number(1));
  }
  // Part of a night would be a different night. The game stands without it.
  return database.scars() == scars ? std::optional(std::move(night)) : std::nullopt;
}

std::vector<Record> past_nights(Database& database, Page page) {
  std::vector<Record> all;
  for (Rows row = database.query(
           "SELECT id FROM nights CROSS JOIN games ON id = game_id WHERE is_last ORDER BY stamp DESC LIMIT ? OFFSET ?",
           page.count, page.skip);
       row.next();) {
    auto game = find(database, row.number<GameNumber>(0));
    if (game && game->entry.record.night) all.push_back(std::move(game->entry.record));
  }
  return all;
}

}  // namespace parlour::store
