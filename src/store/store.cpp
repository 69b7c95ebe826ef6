// Writing and reading games. Opening is in opening.cpp, and the sums are in statistics.cpp.
#include "store/store.hpp"
#include "formats/circumstances.hpp"

#include <algorithm>

namespace parlour::store {
namespace {

template <class Value>
std::int64_t stored(Value value) {
  return static_cast<std::int64_t>(value);
}

template <class Value>
std::optional<std::int64_t> stored(std::optional<Value> value) {
  return value ? std::optional(stored(*value)) : std::nullopt;
}

/// Marks the rows of `options` that hold a record's circumstances, not its setup.
constexpr char kCircumstance = '.';

Stamp stamp_of(std::int64_t microseconds) { return Stamp(std::chrono::microseconds(microseconds)); }

Role stored_control(const std::string& text) {
  try {
    return parse_role("control", text, kWeakest);
  } catch (const OptionError&) {
    return Member{};
  }
}

void restore_circumstances(const Options& values, Record& record) {
  try {
    read_circumstances(values, record);
  } catch (const InputError&) {
    return;  // The moves are worth having without them.
  }
}

}  // namespace

void Store::atomically(const std::function<void()>& work) {
  Transaction transaction(database_);
  work();
  transaction.commit();
}

GameNumber Store::insert(const Entry& entry, Stamp stamp, std::optional<GameNumber> number) {
  const Record& record = entry.record;
  std::string players;
  for (const Listing& seat : entry.seats) players += lower(seat.name) + '\n';
  database_.run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", stored(number), record.game.name,
                stored(stamp.time_since_epoch().count()), stored(entry.origin), stored(entry.given_up),
                stored(entry.over), entry.fingerprint, stored(record.seed), record.date, stored(record.given_moves),
                stored(record.assistance.hints), stored(record.assistance.undo), players, joined(record.moves, " "));
  const std::int64_t id = database_.last_row();
  for (const auto& [name, value] : record.options.all()) {
    database_.run("INSERT INTO options VALUES (?, ?, ?)", id, name, value);
  }
  const Options circumstances = circumstances_of(record);
  for (const auto& [name, value] : circumstances.all()) {
    database_.run("INSERT INTO options VALUES (?, ?, ?)", id, kCircumstance + name, value);
  }
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    const Listing& listing = entry.seats.at(seat);
    database_.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)", id, stored(seat), record.players[seat].name,
                  to_text(record.players[seat].role), listing.name, stored(listing.result));
  }
  add_to_tallies(entry, 1);
  return GameNumber{id};
}

Version Store::put(const Entry& entry, Stamp now, std::optional<Version> known) {
  Transaction transaction(database_);
  // The clock may be set back, or be too coarse to tell two writes apart.
  const Stamp stamp = std::max(now, stamp_of(database_.number("SELECT max(stamp) FROM games") + 1));
  std::optional<GameNumber> number;
  if (known &&
      stamp_of(database_.number("SELECT stamp FROM games WHERE id = ?", stored(known->number))) == known->stamp) {
    number = known->number;
    remove(*number);
  }
  const Version version{insert(entry, stamp, number), stamp};
  transaction.commit();
  return version;
}

void Store::remove(GameNumber number) {
  Transaction transaction(database_);
  if (const auto game = find(number)) add_to_tallies(game->entry, -1);
  database_.run("DELETE FROM games WHERE id = ?", stored(number));
  database_.run("DELETE FROM options WHERE game_id = ?", stored(number));
  database_.run("DELETE FROM seats WHERE game_id = ?", stored(number));
  transaction.commit();
}

void Store::restore(const StoredGame& game) {
  Transaction transaction(database_);
  const std::optional<StoredGame> present = find(game.version.number);
  if (present != game)
    insert(game.entry, game.version.stamp, present ? std::nullopt : std::optional(game.version.number));
  transaction.commit();
}

std::optional<StoredGame> Store::find(GameNumber number) {
  Rows game = database_.query(
      "SELECT game, stamp, origin, given_up, over, fingerprint, seed, date, given_moves, moves, used_hints, used_undo "
      "FROM games WHERE id = ?",
      stored(number));
  if (!game.next()) return std::nullopt;
  Entry entry{.record = {.game = {game.text(0)},
                         .seed = Seed{static_cast<std::uint64_t>(game.number(6))},
                         .moves = split(game.text(9), " "),
                         .given_moves = static_cast<int>(game.number(8)),
                         .date = game.text(7),
                         .assistance = {game.number(10) != 0, game.number(11) != 0}},
              .over = game.number(4) != 0,
              .given_up = game.number(3) != 0,
              .origin = game.number(2) == 0 ? Origin::Played : Origin::Imported,
              .fingerprint = game.number(5)};
  // `game` stays open meanwhile, so all three queries see the same moment.
  Options circumstances;
  for (Rows row = database_.query("SELECT name, value FROM options WHERE game_id = ?", stored(number)); row.next();) {
    const std::string name = row.text(0);
    name.starts_with(kCircumstance) ? circumstances.set(name.substr(1), row.text(1))
                                    : entry.record.options.set(name, row.text(1));
  }
  restore_circumstances(circumstances, entry.record);
  for (Rows row = database_.query("SELECT name, control, listed_as, result FROM seats WHERE game_id = ? ORDER BY seat",
                                  stored(number));
       row.next();) {
    entry.record.players.push_back({row.text(0), stored_control(row.text(1))});
    const auto result = row.maybe_number(3);
    entry.seats.push_back({row.text(2), result ? std::optional(static_cast<Result>(*result)) : std::nullopt});
  }
  return StoredGame{{number, stamp_of(game.number(1))}, std::move(entry)};
}

std::optional<StoredGame> Store::last_played(const GameId& game, Occasion occasion) {
  Rows row = database_.query(R"sql(
      SELECT id FROM games INDEXED BY games_played WHERE game = ? AND origin = 0
        AND ? = EXISTS (SELECT 1 FROM options WHERE game_id = id AND name = '.night')
      ORDER BY stamp DESC LIMIT 1)sql",
                             game.name, stored(occasion == Occasion::Night));
  return row.next() ? find(GameNumber{row.number(0)}) : std::nullopt;
}

std::vector<GameNumber> Store::numbers(const Filter& filter, Page page) {
  // Two statements, so that each walks the index that is already in the right order.
  const char* const sql =
      filter.game ? "SELECT id FROM games WHERE game = ?1 AND (?2 = '' OR instr(players, ?2)) ORDER BY stamp DESC "
                    "LIMIT ?3 OFFSET ?4"
                  : "SELECT id FROM games WHERE ?2 = '' OR instr(players, ?2) ORDER BY stamp DESC LIMIT ?3 OFFSET ?4";
  std::vector<GameNumber> found;
  for (Rows row = database_.query(sql, filter.game.value_or(GameId{}).name, lower(filter.player), stored(page.count),
                                  stored(page.skip));
       row.next();) {
    found.push_back(GameNumber{row.number(0)});
  }
  return found;
}

std::vector<StoredGame> Store::list(const Filter& filter, Page page) {
  const Transaction snapshot(database_, Transaction::Kind::Read);
  std::vector<StoredGame> games;
  for (const GameNumber number : numbers(filter, page)) {
    if (auto game = find(number)) games.push_back(std::move(*game));
  }
  return games;
}

std::int64_t Store::copies_of(std::int64_t fingerprint) {
  return database_.number("SELECT count(*) FROM games WHERE fingerprint = ?", fingerprint);
}

Options Store::settings(std::string_view section) {
  Options values;
  for (Rows row = database_.query("SELECT name, value FROM settings WHERE section = ?", section); row.next();) {
    values.set(row.text(0), row.text(1));
  }
  return values;
}

void Store::set_settings(std::string_view section, const Options& values) {
  Transaction transaction(database_);
  database_.run("DELETE FROM settings WHERE section = ?", section);
  for (const auto& [name, value] : values.all())
    database_.run("INSERT INTO settings VALUES (?, ?, ?)", section, name, value);
  transaction.commit();
}

}  // namespace parlour::store
