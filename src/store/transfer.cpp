#include "store/transfer.hpp"

#include <algorithm>
#include <limits>

#include "game/games.hpp"
#include "store/explorer/explorer.hpp"
#include "store/games.hpp"
#include "store/schema.hpp"
#include "store/version1.hpp"

namespace parlour::store {
namespace {

/// Reviews are left to be made again.
void copy_progress(Database& old, Database& fresh) {
  for (const auto& [select, insert] : std::initializer_list<std::pair<const char*, const char*>>{
           {"SELECT * FROM settings", "INSERT OR IGNORE INTO settings VALUES (?, ?, ?)"},
           {"SELECT * FROM players WHERE role != 'stranger'", "INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?, ?)"},
           {"SELECT * FROM profiles",
            "INSERT OR IGNORE INTO profiles SELECT id, ?2, ?3, ?4 FROM players WHERE id = ?1"},
           {"SELECT * FROM rehearsals",
            "INSERT OR IGNORE INTO rehearsals SELECT id, ?2, ?3, ?4 FROM players WHERE id = ?1"},
           {"SELECT * FROM setups", "INSERT OR IGNORE INTO setups SELECT id, ?2, ?3, ?4 FROM players WHERE id = ?1"},
           {"SELECT * FROM puzzles", "INSERT OR IGNORE INTO puzzles SELECT id, ?2, ?3 FROM players WHERE id = ?1"},
           {"SELECT * FROM puzzle_tries",
            "INSERT OR IGNORE INTO puzzle_tries SELECT id, ?2, ?3, ?4, ?5, ?6 FROM players WHERE id = ?1"},
           {"SELECT * FROM puzzle_places",
            "INSERT OR IGNORE INTO puzzle_places SELECT id, ?2, ?3 FROM players WHERE id = ?1"},
           {"SELECT * FROM dailies", "INSERT OR IGNORE INTO dailies SELECT id, ?2, ?3 FROM players WHERE id = ?1"},
           {"SELECT * FROM rushes", "INSERT OR IGNORE INTO rushes SELECT id, ?2, ?3 FROM players WHERE id = ?1"},
           {"SELECT * FROM mistakes",
            "INSERT OR IGNORE INTO mistakes SELECT id, ?2, ?3, ?4, ?5 FROM players WHERE id = ?1"},
           {"SELECT * FROM attempts",
            "INSERT OR IGNORE INTO attempts SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8 FROM players WHERE id = ?1"},
           {"SELECT * FROM begun", "INSERT OR IGNORE INTO begun SELECT id, ?2, ?3, ?4, ?5 FROM players WHERE id = ?1"},
           {"SELECT * FROM quizzes", "INSERT OR IGNORE INTO quizzes SELECT id, ?2, ?3 FROM players WHERE id = ?1"},
           {"SELECT * FROM drills", "INSERT OR IGNORE INTO drills SELECT id, ?2, ?3 FROM players WHERE id = ?1"}}) {
    for (Rows row = old.query(select); row.next();) fresh.run(insert, row);
  }
}

/// Past a bad page, every number that may have been given.
std::vector<std::int64_t> possible_numbers(Database& old, std::int64_t last) {
  constexpr std::int64_t kMostGuesses = 2'000'000;
  constexpr std::int64_t kMostOnAPage = 100;
  std::vector<std::int64_t> ids;
  const auto scars = old.scars();
  for (Rows row = old.query("SELECT id FROM games NOT INDEXED ORDER BY id"); row.next();) ids.push_back(row.number(0));
  if (!scars) return ids;
  const std::int64_t guesses = std::min(old.number("PRAGMA page_count") * kMostOnAPage, kMostGuesses);
  if (last == 0) last = std::numeric_limits<std::int64_t>::max();
  std::erase_if(ids, [&](std::int64_t id) { return id < 1 || id > last; });
  const std::int64_t read = ids.empty() ? 0 : ids.back();
  for (std::int64_t more = 1; old.scars() != scars && more <= std::min(last - read, guesses); ++more) {
    ids.push_back(read + more);
  }
  return ids;
}

/// The rules give back what they can of what was lost, and refuse what has turned to nonsense.
std::optional<StoredGame> mended(Database& old, int version, GameNumber number) {
  try {
    auto game = version == 1 ? version1::find(old, number) : find(old, number);
    if (!game || !old.scars()) return game;
    Record& record = game->entry.record;
    if (record.players.empty()) record.from_start = false;
    Entry entry = entry_of(checked(std::move(record)), game->entry.origin);
    game->entry.record = std::move(entry.record);
    return game;
  } catch (const StoreError&) {
    throw;
  } catch (const InputError&) {
    old.meet_damage();
    return std::nullopt;
  }
}

}  // namespace

std::size_t transfer(Database& old, int version, Database& fresh) {
  const Transaction snapshot(old, Transaction::Kind::Read);
  Transaction transaction(fresh);
  create_tables(fresh);
  if (version != 1) copy_progress(old, fresh);
  const std::int64_t last = old.number("SELECT seq FROM sqlite_sequence");
  fresh.run("INSERT INTO sqlite_sequence VALUES ('games', ?)", last);
  std::size_t games = 0;
  for (const std::int64_t id : possible_numbers(old, last)) {
    const auto game = mended(old, version, GameNumber{id});
    if (game) restore(fresh, *game);
    games += game ? 1 : 0;
  }
  if (version == 1) version1::copy_the_rest(old, fresh);
  update_explorer(fresh);
  transaction.commit();
  return games;
}

}  // namespace parlour::store
