#include "store/schema.hpp"

#include <array>

namespace parlour::store {
namespace {

constexpr std::string_view kVersion1 = R"sql(
PRAGMA application_id = 0x50726C72; -- "Prlr"

CREATE TABLE games (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  game        TEXT    NOT NULL,
  stamp       INTEGER NOT NULL, -- microseconds since 1970 at the last change; it only ever grows
  origin      INTEGER NOT NULL, -- 0 played in a window, 1 imported
  given_up    INTEGER NOT NULL,
  over        INTEGER NOT NULL,
  fingerprint INTEGER NOT NULL, -- the same for a game and its copies
  seed        INTEGER NOT NULL,
  date        TEXT    NOT NULL,
  given_moves INTEGER NOT NULL,
  used_hints  INTEGER NOT NULL,
  used_undo   INTEGER NOT NULL,
  players     TEXT    NOT NULL, -- for searching: the seats' listed names in lower case, one a line
  moves       TEXT    NOT NULL  -- separated by spaces
);
CREATE INDEX games_by_stamp ON games (stamp, players);
CREATE INDEX games_by_game ON games (game, stamp, players);
CREATE INDEX games_played ON games (game, stamp, origin) WHERE origin = 0;
CREATE INDEX games_by_fingerprint ON games (fingerprint);

CREATE TABLE options (
  game_id INTEGER NOT NULL,
  name    TEXT    NOT NULL,
  value   TEXT    NOT NULL,
  PRIMARY KEY (game_id, name)
) WITHOUT ROWID;

CREATE TABLE seats (
  game_id   INTEGER NOT NULL,
  seat      INTEGER NOT NULL,
  name      TEXT    NOT NULL,
  control   TEXT    NOT NULL,
  listed_as TEXT    NOT NULL, -- the name in lists and statistics
  result    INTEGER,          -- 0 lost, 1 drawn, 2 won; NULL until there is one
  PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

-- The sums of seats.result, kept in step with it. The opponent '' stands for all of them.
CREATE TABLE tallies (
  opponent TEXT    NOT NULL,
  player   TEXT    NOT NULL,
  game     TEXT    NOT NULL,
  won      INTEGER NOT NULL,
  drawn    INTEGER NOT NULL,
  lost     INTEGER NOT NULL,
  PRIMARY KEY (opponent, player, game)
) WITHOUT ROWID;

CREATE TABLE settings (
  section TEXT NOT NULL,
  name    TEXT NOT NULL,
  value   TEXT NOT NULL,
  PRIMARY KEY (section, name)
) WITHOUT ROWID;
)sql";

constexpr std::int64_t kApplicationId = 0x50726C72;

std::size_t version_of(Database& database, Migrations steps) {
  const Transaction snapshot(database, Transaction::Kind::Read);
  const std::int64_t version = database.number("PRAGMA user_version");
  if (version > static_cast<std::int64_t>(steps.size())) {
    throw StoreError(Fault::Newer, tr("the database is from a newer Parlour, and was left untouched"));
  }
  const bool ours = version == 0 ? database.number("SELECT count(*) FROM sqlite_master") == 0
                                 : version > 0 && database.number("PRAGMA application_id") == kApplicationId;
  if (!ours) throw StoreError(Fault::Damaged, tr("the database is damaged"));
  return static_cast<std::size_t>(version);
}

}  // namespace

Migrations migrations() {
  static constexpr std::array kSteps{kVersion1};
  return kSteps;
}

bool is_up_to_date(Database& database, Migrations steps) { return version_of(database, steps) == steps.size(); }

void migrate(Database& database, Migrations steps) {
  if (is_up_to_date(database, steps)) return;
  Transaction transaction(database);
  // Asked again under the lock, since another window may be doing the same.
  for (const std::string_view step : steps.subspan(version_of(database, steps))) database.run_script(std::string(step));
  database.run_script("PRAGMA user_version = " + std::to_string(steps.size()));
  transaction.commit();
}

}  // namespace parlour::store
