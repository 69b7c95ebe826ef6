#include "store/explorer/collections.hpp"

#include "coach/study/openings.hpp"
#include "coach/study/symmetry.hpp"
#include "store/explorer/explorer.hpp"
#include "store/games.hpp"
#include "system/unicode.hpp"

namespace parlour::store {
namespace {

Shelf shelf_for(Database& database, const Entry& entry) {
  if (entry.origin != Origin::Imported) return entry.origin == Origin::Study ? Shelf::Studies : Shelf::Own;
  const std::string_view name = entry.collection.empty() ? kImportedGames.english : entry.collection;
  const Shelf known{database.number("SELECT id FROM collections WHERE name = ?", name)};
  if (known != Shelf::Own) return known;
  database.run("INSERT INTO collections VALUES (NULL, ?, 0)", name);
  return Shelf{database.last_row()};
}

}  // namespace

Winner winner_of(const Record& record) {
  const auto result = result_at(record, 0);
  if (!result || result == Result::Drawn) return result ? Winner::Nobody : Winner::Open;
  Seat first = Seat::One;
  // Only an opening's choices can give the second seat the first side.
  if (const auto opening = record.options.text("opening"); opening && opening != "free") {
    walk_line(record, [&](const Position& position, const PositionKey& /*key*/, std::optional<Move> /*next*/) {
      first = position.seat_of(Side::First);
      return true;
    });
  }
  return (result == Result::Won) == (first == Seat::One) ? Winner::First : Winner::Second;
}

void file_game(Database& database, const Entry& entry, Version version) {
  const Record& record = entry.record;
  const std::string opening = opening_of(record).english();
  database.run(
      "INSERT OR REPLACE INTO catalogue VALUES (?, ?, ?, ?, nullif(?, ''), nullif(?, ''), nullif(?, ''), ?, ?)",
      version.number, shelf_for(database, entry), version.stamp.time_since_epoch().count(), record.game.name,
      record.date, record.details.event, opening, winner_of(record),
      search_key(record.details.event + '\n' + opening + '\n' + record.date));
}

std::string collection_of(Database& database, GameNumber number) {
  Rows row = database.query("SELECT name FROM catalogue JOIN collections ON id = shelf WHERE game_id = ?", number);
  return row.next() ? row.text(0) : "";
}

std::vector<Collection> collections(Database& database) {
  std::vector<Collection> all{{Shelf::Own}, {Shelf::Studies}};
  for (Rows row = database.query("SELECT id, name FROM collections WHERE NOT hidden ORDER BY id DESC"); row.next();)
    all.push_back({row.number<Shelf>(0), row.text(1)});
  for (Collection& one : all) one.games = database.number("SELECT count(*) FROM catalogue WHERE shelf = ?", one.shelf);
  return all;
}

std::vector<GameNumber> selected(Database& database, const Selection& selection, Page page) {
  // By order, and then with a shelf or without, so that each has a plan of its own. A statement is known by its
  // address.
  static const auto statements = [] {
    std::vector<std::string> all;
    for (const char* order : {"", "date DESC,", "event NULLS LAST,", "opening NULLS LAST,", "winner,"}) {
      for (const char* shelf : {"shelf = ?1", "+shelf NOT IN (SELECT id FROM collections WHERE hidden)"}) {
        all.push_back(std::string("SELECT game_id FROM catalogue WHERE ") + shelf + R"sql(
            AND ?2 IN ('', game) AND coalesce(?3 = winner, 1) AND (?4 = '' OR (NOT ?7 AND instr(words, ?4))
              OR game_id IN (SELECT id FROM games INDEXED BY games_by_stamp WHERE instr(search, ?4) OR instr(search, ?8)))
            AND (?9 OR NOT EXISTS (SELECT 1 FROM games WHERE id = game_id AND instr(options, 'rules=casino')))
            ORDER BY )sql" +
                      order + " stamp DESC LIMIT ?5 OFFSET ?6");
      }
    }
    return all;
  }();
  const std::string& sql = statements[2 * static_cast<std::size_t>(selection.order) + (selection.shelf ? 0 : 1)];
  std::vector<GameNumber> found;
  for (Rows row = database.query(
           sql.c_str(), selection.shelf, selection.filter.game.value_or(GameId{}).name, selection.winner,
           search_key(selection.filter.player), page.count, page.skip, selection.names_only,
           selection.filter.also.empty() ? std::nullopt : std::optional(search_key(selection.filter.also)),
           selection.betting);
       row.next();) {
    found.push_back(row.number<GameNumber>(0));
  }
  return found;
}

Shelf shelf_named(Database& database, std::string_view name) {
  std::vector<std::string> names;
  for (const Collection& one : collections(database)) {
    if (one.name.empty()) continue;
    if (search_key(one.name) == search_key(name)) return one.shelf;
    names.push_back(in_quotes(one.name));
  }
  throw OptionError("no collection is called " + in_quotes(name) + (names.empty() ? "" : ": use " + either(names)));
}

void rename(Database& database, Shelf shelf, std::string_view name) {
  database.run("UPDATE OR IGNORE collections SET name = ? WHERE id = ?", name, shelf);
}

void hide(Database& database, Shelf shelf, bool hidden) {
  database.run("UPDATE collections SET hidden = ? WHERE id = ?", hidden, shelf);
}

bool has_hidden(Database& database) { return database.number("SELECT 1 FROM collections WHERE hidden") != 0; }

bool purge(Database& database) {
  if (!has_hidden(database)) return false;
  Transaction transaction(database);
  std::vector<GameNumber> batch;
  for (Rows row = database.query(
           "SELECT game_id FROM catalogue WHERE shelf IN (SELECT id FROM collections WHERE hidden) LIMIT 2000");
       row.next();) {
    batch.push_back(row.number<GameNumber>(0));
  }
  remove(database, batch);
  update_explorer(database);
  transaction.commit();
  return !batch.empty();
}

}  // namespace parlour::store
