#include "store/practice.hpp"

#include "store/players.hpp"

namespace parlour::store {
namespace {

Mistake mistake_at(const Rows& row) {
  return {row.text(0), std::chrono::sys_seconds(row.number<std::chrono::seconds>(1)), row.number<std::size_t>(2)};
}

}  // namespace

PuzzleProgress puzzle_progress(Database& database, const Player& member, PuzzleShelf shelf) {
  const auto rows = [&, player = find_player(database, member)](const char* sql) {
    return database.query(sql, player, name_of(shelf, kShelves));
  };
  PuzzleProgress progress;
  for (Rows row = rows("SELECT puzzle FROM puzzle_places WHERE player_id = ? AND shelf = ?"); row.next();)
    progress.open = row.number<PuzzleId>(0);
  for (Rows row = rows("SELECT puzzle FROM puzzles WHERE player_id = ? AND shelf = ?"); row.next();)
    progress.solved.insert(row.number<PuzzleId>(0));
  for (Rows row = rows("SELECT puzzle, stamp, rating, clean FROM puzzle_tries WHERE player_id = ? AND shelf = ?");
       row.next();) {
    progress.tries[row.number<PuzzleId>(0)] = {Stamp(row.number<Stamp::duration>(1)), row.number<std::int16_t>(2),
                                               row.number<bool>(3)};
  }
  for (Rows row = rows("SELECT day FROM dailies WHERE player_id = ? AND shelf = ?"); row.next();)
    progress.dailies.emplace(row.number<Day::duration>(0));
  for (Rows row = rows("SELECT max(score) FROM rushes WHERE player_id = ? AND shelf = ?"); row.next();)
    progress.best_rush = row.number<int>(0);
  return progress;
}

void add_puzzle_progress(Database& database, const Player& member, PuzzleShelf shelf, const PuzzleProgress& news) {
  Transaction transaction(database);
  const auto add = [&, player = enrol(database, member)](const char* sql, const auto&... values) {
    database.run(sql, player, name_of(shelf, kShelves), values...);
  };
  if (news.open) add("INSERT OR REPLACE INTO puzzle_places VALUES (?, ?, ?)", *news.open);
  for (const PuzzleId puzzle : news.solved) add("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)", puzzle);
  for (const auto& [puzzle, first] : news.tries) {
    add("INSERT OR IGNORE INTO puzzle_tries VALUES (?, ?, ?, ?, ?, ?)", puzzle, first.when.time_since_epoch().count(),
        first.rating, first.clean);
  }
  for (const Day day : news.dailies)
    add("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)", day.time_since_epoch().count());
  if (news.best_rush > 0) add("INSERT OR IGNORE INTO rushes VALUES (?, ?, ?)", news.best_rush);
  transaction.commit();
}

bool solved_daily(Database& database, const Player& member, Day day) {
  return database.number("SELECT 1 FROM dailies WHERE player_id = ? AND day = ?", find_player(database, member),
                         day.time_since_epoch().count()) != 0;
}

std::optional<Mistake> find_mistake(Database& database, const Player& member, std::string_view position) {
  Rows row = database.query("SELECT move, due, streak FROM mistakes WHERE player_id = ? AND position = ?",
                            find_player(database, member), position);
  return row.next() ? std::optional(mistake_at(row)) : std::nullopt;
}

Mistakes mistakes_due(Database& database, const Player& member, std::chrono::sys_seconds now, std::size_t learnt) {
  Mistakes all;
  for (Rows row = database.query(
           "SELECT move, due, streak, position FROM mistakes WHERE player_id = ? AND due <= ? AND streak < ?",
           find_player(database, member), now.time_since_epoch().count(), learnt);
       row.next();) {
    all[row.text(3)] = mistake_at(row);
  }
  return all;
}

void keep_mistake(Database& database, const Player& member, std::string_view position, const Mistake& mistake) {
  database.run("INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?)", enrol(database, member), position,
               mistake.move, mistake.due.time_since_epoch().count(), mistake.streak);
}

}  // namespace parlour::store
