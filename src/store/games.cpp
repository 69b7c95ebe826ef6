#include "store/games.hpp"

#include "formats/annotations.hpp"
#include "store/explorer/collections.hpp"
#include "store/nights.hpp"
#include "store/players.hpp"
#include "system/unicode.hpp"

namespace parlour::store {
namespace {

/// A move rewrites only what follows the last full part.
constexpr std::size_t kPartMoves = 256;

std::int64_t ticks(Stamp stamp) { return stamp.time_since_epoch().count(); }

std::string part_of(const MoveTree& moves, std::size_t part) {
  std::string text;
  for (std::size_t ply = part * kPartMoves; ply < std::min(moves.size(), (part + 1) * kPartMoves); ++ply) {
    text.append(text.empty() ? "" : " ").append(moves[ply]);
  }
  return text;
}

std::string search_text(const Record& record) {
  std::string text;
  for (const Player& player : record.players) text += search_key(listed_name(player).english()) + '\n';
  return text;
}

std::optional<PlayerId> enrol_host(Database& database, const Tile& tile) {
  return tile.host ? std::optional(enrol(database, *tile.host)) : std::nullopt;
}

std::vector<Tile> tiles_held(Database& database, GameNumber id) {
  std::vector<Tile> tiles;
  for (Rows row =
           database.query("SELECT game, name FROM tiles LEFT JOIN players ON id = player_id WHERE game_id = ?", id);
       row.next();)
    tiles.push_back({row.text(0), row.is_null(1) ? std::nullopt : std::optional(Player{row.text(1)})});
  return tiles;
}

bool is_current(Database& database, Version version) {
  return database.number("SELECT 1 FROM games WHERE id = ? AND stamp = ? AND edition = ?", version.number,
                         ticks(version.stamp), version.edition) != 0;
}

void write_clocks(Database& database, GameNumber id, const Clocks& clocks) {
  for (std::size_t seat = 0; seat < clocks.control.size(); ++seat) {
    if (const auto& control = clocks.control[seat]) {
      database.run("INSERT OR REPLACE INTO clocks VALUES (?, ?, ?, ?, ?)", id, seat, control->start.count(),
                   control->increment.count(), clocks.left[seat].count());
    }
  }
}

void add_to_tally(Database& database, PlayerId player, std::string_view game, Result result, int times) {
  database.run(R"sql(
      INSERT INTO tallies VALUES (?1, ?2, (?3 = 2) * ?4, (?3 = 1) * ?4, (?3 = 0) * ?4) ON CONFLICT DO UPDATE
      SET won = won + excluded.won, drawn = drawn + excluded.drawn, lost = lost + excluded.lost)sql",
               player, game, result, times);
}

/// Takes away the rows that `write` adds anew.
void clear(Database& database, GameNumber id) {
  for (Rows seat = database.query(
           "SELECT player_id, game, result FROM seats JOIN games ON id = game_id WHERE id = ? AND result NOT NULL", id);
       seat.next();) {
    add_to_tally(database, seat.number<PlayerId>(0), seat.text(1), seat.number<Result>(2), -1);
  }
  for (const char* const sql : {"DELETE FROM seats WHERE game_id = ?", "DELETE FROM endings WHERE game_id = ?",
                                "DELETE FROM clocks WHERE game_id = ?", "DELETE FROM nights WHERE game_id = ?",
                                "DELETE FROM annotations WHERE game_id = ?"}) {
    database.run(sql, id);
  }
}

/// With the number zero, it is given the next one. A mark of help stays, since another window may have set it.
Version write(Database& database, const Entry& entry, Version version) {
  const Record& record = entry.record;
  const std::size_t parts = record.moves.size() / kPartMoves;
  const bool known = version.number != GameNumber{};
  if (known) {
    clear(database, version.number);
    database.run("DELETE FROM parts WHERE game_id = ? AND part >= ?", version.number, parts);
  }
  database.run(R"sql(
      INSERT INTO games VALUES (nullif(?1, 0), ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)
      ON CONFLICT DO UPDATE SET (game, stamp, edition, origin, given_up, from_start, used_hints, used_undo, fingerprint,
        seed, date, options, given_moves, length, moves, search)
        = (?2, ?3, ?4, ?5, ?6, ?7, used_hints OR ?8, used_undo OR ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17))sql",
               version.number, record.game.name, ticks(version.stamp), version.edition, entry.origin, entry.given_up,
               record.from_start, record.assistance.hints, record.assistance.undo, entry.fingerprint, record.seed,
               record.date, options_text(record.options), record.given_moves, record.moves.size(),
               part_of(record.moves, parts), search_text(record));
  if (!known) version.number = GameNumber{database.last_row()};
  const GameNumber id = version.number;
  file_game(database, entry, version);

  for (std::size_t part = 0; part < parts; ++part) {
    database.run("INSERT INTO parts VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET moves = ?3 WHERE moves != ?3", id,
                 part, part_of(record.moves, part));
  }
  for (std::size_t seat = 0; seat < record.players.size(); ++seat) {
    const PlayerId player = enrol(database, record.players[seat]);
    const auto result = result_at(record, seat);
    const std::optional<Rating> rating = seat < record.ratings.size() ? record.ratings[seat] : std::nullopt;
    database.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, nullif(?, 0), nullif(?, 0))", id, seat, player, result,
                 record.hints_for && index(*record.hints_for) == seat, rating.value_or(Rating{}).value,
                 rating.value_or(Rating{}).deviation);
    if (result) add_to_tally(database, player, record.game.name, *result, 1);
  }
  if (const std::string json = write_annotations(record); !json.empty()) {
    database.run("INSERT INTO annotations VALUES (?, ?)", id, json);
  }
  if (record.ending)
    database.run("INSERT INTO endings VALUES (?, ?, ?)", id, record.ending->cause, record.ending->winner);
  if (record.clocks) write_clocks(database, id, *record.clocks);
  if (record.night) write_night(database, id, record);
  return version;
}

/// From the columns `cause, winner`.
std::optional<Ending> ending_at(const Rows& row, int column) {
  if (row.is_null(column)) return std::nullopt;
  return Ending{row.number<Ending::Cause>(column),
                row.is_null(column + 1) ? std::nullopt : std::optional(row.number<std::size_t>(column + 1))};
}

/// Where a part is lost, the moves before it.
MoveTree read_moves(Database& database, GameNumber id, std::size_t length, const std::string& latest) {
  std::string text;
  std::size_t parts = 0;
  for (; parts < length / kPartMoves; ++parts) {
    Rows row = database.query("SELECT moves FROM parts WHERE game_id = ? AND part = ?", id, parts);
    if (!row.next()) break;
    text += row.text(0) + ' ';
  }
  MoveTree moves = split(parts == length / kPartMoves ? text + latest : text, " ");
  if (moves.size() != length) database.meet_damage();
  return moves;
}

/// One query for each table, so that damage to one leaves the others.
void read_occasion(Database& database, GameNumber id, Record& record) {
  using std::chrono::milliseconds;
  for (Rows row =
           database.query("SELECT role, name, sole_hints, rating, deviation FROM seats JOIN players ON id = player_id "
                          "WHERE game_id = ? ORDER BY seat",
                          id);
       row.next();) {
    const Seat seat = record.players.empty() ? Seat::One : Seat::Two;
    record.players.push_back(player_at(database, row, 0));
    if (row.number<bool>(2)) record.hints_for = seat;
    if (!row.is_null(3)) record.ratings[index(seat)] = {row.number<int>(3), row.number<int>(4)};
  }
  if (Rows row = database.query("SELECT cause, winner FROM endings WHERE game_id = ?", id); row.next()) {
    record.ending = ending_at(row, 0);
  }
  for (Rows row = database.query("SELECT * FROM clocks WHERE game_id = ?", id); row.next();) {
    Clocks& clocks = record.clocks ? *record.clocks : record.clocks.emplace();
    clocks.control[row.number<bool>(1) ? 1 : 0] = {row.number<milliseconds>(2), row.number<milliseconds>(3)};
    clocks.left[row.number<bool>(1) ? 1 : 0] = row.number<milliseconds>(4);
  }
  record.night = read_night(database, id);
  try {
    Rows row = database.query("SELECT json FROM annotations WHERE game_id = ?", id);
    if (row.next()) read_annotations(row.text(0), record);
  } catch (const StoreError&) {
    throw;
  } catch (const InputError&) {
    database.meet_damage();
  }
}

}  // namespace

Version put(Database& database, const Entry& entry, Stamp now, std::optional<Version> known) {
  Transaction transaction(database);
  // The clock may be set back, or be too coarse to tell two writes apart.
  const Stamp stamp = std::max(now, Stamp(Stamp::duration(database.number("SELECT max(stamp) FROM games") + 1)));
  const Version version =
      write(database, entry, {known && is_current(database, *known) ? known->number : GameNumber{}, stamp});
  transaction.commit();
  return version;
}

void revise(Database& database, const StoredGame& game) {
  Transaction transaction(database);
  write(database, game.entry, {game.version.number, game.version.stamp, game.version.edition + 1});
  transaction.commit();
}

Version put_study(Database& database, const Entry& study, Stamp now, std::optional<Version> known) {
  auto game = known && is_current(database, *known) ? find(database, known->number) : std::nullopt;
  if (!game || game->entry.origin == Origin::Study) return put(database, study, now, known);
  Record& record = game->entry.record;
  const bool in_play = game->entry.origin == Origin::Played && !record.finished();
  if (in_play || record.moves.line() != study.record.moves.line()) return put(database, study, now);
  record.moves = study.record.moves;
  revise(database, *game);
  return {known->number, known->stamp, known->edition + 1};
}

void remove(Database& database, std::span<const GameNumber> numbers) {
  Transaction transaction(database);
  for (const GameNumber number : numbers) {
    clear(database, number);
    database.run("DELETE FROM games WHERE id = ?", number);
  }
  database.run("DELETE FROM collections WHERE NOT EXISTS (SELECT 1 FROM catalogue WHERE shelf = id)");
  database.run(
      "DELETE FROM players WHERE role = 'stranger' AND NOT EXISTS (SELECT 1 FROM seats WHERE player_id = players.id) "
      "AND id NOT IN (SELECT player_id FROM night_players)");
  transaction.commit();
}

void restore(Database& database, const StoredGame& game) {
  Transaction transaction(database);
  if (is_current(database, game.version)) return;
  Version version = game.version;
  if (database.number("SELECT 1 FROM games WHERE id = ?", version.number) != 0) version.number = {};
  version = write(database, game.entry, version);
  for (const Tile& tile : game.tiles) {
    database.run("INSERT OR IGNORE INTO tiles VALUES (?, ?, ?)", enrol_host(database, tile), tile.game, version.number);
  }
  transaction.commit();
}

void take_tile(Database& database, const Tile& tile, GameNumber number) {
  database.run("INSERT INTO tiles VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET game_id = ?3 WHERE game_id != ?3",
               enrol_host(database, tile), tile.game, number);
}

void index_players(Database& database, GameNumber number) {
  const auto game = find(database, number);
  if (!game) return;
  database.run("UPDATE games SET search = ?, fingerprint = ? WHERE id = ?", search_text(game->entry.record),
               fingerprint_of(game->entry.record), number);
}

void mark_helped(Database& database, GameNumber number) {
  database.run("UPDATE games SET used_hints = 1 WHERE id = ?", number);
}

void give_up(Database& database, Version version) {
  if (is_current(database, version)) database.run("UPDATE games SET given_up = 1 WHERE id = ?", version.number);
}

void set_clocks(Database& database, Version version, const Clocks& clocks) {
  if (is_current(database, version)) write_clocks(database, version.number, clocks);
}

std::optional<StoredGame> find(Database& database, GameNumber number) {
  // It stays open to the end, so that all the queries see the same moment.
  Rows row = database.query("SELECT * FROM games WHERE id = ?", number);
  if (!row.next()) return std::nullopt;
  Record record{.game = {row.text(1)},
                .options = read_options(row.text(12)),
                .seed = row.number<Seed>(10),
                .moves = read_moves(database, number, row.number<std::size_t>(14), row.text(15)),
                .given_moves = row.number<int>(13),
                .date = row.text(11),
                .assistance = {row.number<bool>(7), row.number<bool>(8)},
                .from_start = row.number<bool>(6)};
  read_occasion(database, number, record);
  return StoredGame{
      {number, Stamp(row.number<Stamp::duration>(2)), row.number<int>(3)},
      {std::move(record), row.number<bool>(5), row.number<Origin>(4), row.number(9), collection_of(database, number)},
      tiles_held(database, number)};
}

std::optional<StoredGame> on_tile(Database& database, const Tile& tile) {
  Rows row = database.query("SELECT game_id FROM tiles WHERE game = ? AND player_id IS ?", tile.game,
                            tile.host ? std::optional(find_player(database, *tile.host)) : std::nullopt);
  return row.next() ? find(database, row.number<GameNumber>(0)) : std::nullopt;
}

std::vector<StoredGame> list(Database& database, const Filter& filter, Page page) {
  const Transaction snapshot(database, Transaction::Kind::Read);
  std::vector<StoredGame> games;
  for (const GameNumber number : selected(database, {.filter = filter, .names_only = true}, page)) {
    if (auto game = find(database, number)) games.push_back(std::move(*game));
  }
  return games;
}

std::string options_text(const Options& options) {
  std::string text;
  for (const auto& [name, value] : options.all()) text.append(name).append("=").append(value).append("\n");
  return text;
}

Options read_options(std::string_view text) {
  Options options;
  for (const std::string& line : split(text, "\n"))
    options.set(line.substr(0, line.find('=')), line.substr(line.find('=') + 1));
  return options;
}

std::vector<Copy> copies_of(Database& database, std::int64_t fingerprint) {
  std::vector<Copy> copies;
  for (Rows row = database.query(
           "SELECT id, cause, winner FROM games LEFT JOIN endings ON game_id = id WHERE fingerprint = ? ORDER BY id",
           fingerprint);
       row.next();) {
    copies.push_back({row.number<GameNumber>(0), ending_at(row, 1)});
  }
  return copies;
}

}  // namespace parlour::store
