#include "store/schema.hpp"

namespace parlour::store {
namespace {

constexpr std::int64_t kApplicationId = 0x50726C72;  // "Prlr"

constexpr const char* kTables = R"sql(
CREATE TABLE players (
  id     INTEGER PRIMARY KEY,
  role   TEXT NOT NULL, -- member, guest:2, stranger, computer:3, fair:350, or an engine's PROTOCOL:COMMAND
  name   TEXT NOT NULL,
  listed TEXT NOT NULL, -- from those two. The statistics add up namesakes, and leave out ''
  search TEXT NOT NULL, -- `listed` without case or marks
  UNIQUE (listed, role, name)
);
CREATE INDEX household ON players (id) WHERE role = 'member';

CREATE TABLE profiles (
  player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
  picture   INTEGER NOT NULL,
  colour    INTEGER NOT NULL,
  betting   INTEGER NOT NULL
);

-- The setup screen's last answers.
CREATE TABLE setups (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT    NOT NULL,
  name      TEXT    NOT NULL,
  value     TEXT    NOT NULL,
  PRIMARY KEY (player_id, game, name)
) WITHOUT ROWID;

-- A row holds all that is needed to replay a game, so that damage elsewhere does not cost it.
CREATE TABLE games (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  game        TEXT    NOT NULL,
  stamp       INTEGER NOT NULL, -- microseconds since 1970 at the last move; it only ever grows
  edition     INTEGER NOT NULL,
  origin      INTEGER NOT NULL, -- 0 played in a window, 1 imported, 2 a study
  given_up    INTEGER NOT NULL,
  from_start  INTEGER NOT NULL,
  used_hints  INTEGER NOT NULL,
  used_undo   INTEGER NOT NULL,
  fingerprint INTEGER NOT NULL, -- the same for a game and its copies
  seed        INTEGER NOT NULL,
  date        TEXT    NOT NULL,
  options     TEXT    NOT NULL, -- NAME=VALUE, one a line
  given_moves INTEGER NOT NULL,
  length      INTEGER NOT NULL, -- of the main line
  moves       TEXT    NOT NULL, -- those after the last full part, separated by spaces
  search      TEXT    NOT NULL  -- its players', one a line
);
CREATE INDEX games_by_stamp ON games (stamp, search);
CREATE INDEX games_by_fingerprint ON games (fingerprint);

-- A long game's earlier moves, 256 to a part.
CREATE TABLE parts (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  part    INTEGER NOT NULL,
  moves   TEXT    NOT NULL,
  PRIMARY KEY (game_id, part)
);

CREATE TABLE annotations (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  json    TEXT NOT NULL -- variations, notes and details
);

CREATE TABLE seats (
  game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat       INTEGER NOT NULL,
  player_id  INTEGER NOT NULL REFERENCES players,
  result     INTEGER,          -- 0 lost, 1 drawn, 2 won; NULL until there is one, and against the house
  sole_hints INTEGER NOT NULL, -- no other seat may ask for a hint
  rating     INTEGER,          -- at the start, where two of the household meet
  deviation  INTEGER,
  PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id);

CREATE TABLE endings (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  cause   INTEGER NOT NULL, -- 0 on the board, 1 resigned, 2 time, 3 foul, 4 agreed, 5 stated, 6 between rounds
  winner  INTEGER           -- a seat; NULL is a draw
);

-- In milliseconds, for each seat that has one.
CREATE TABLE clocks (
  game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat      INTEGER NOT NULL,
  start     INTEGER NOT NULL,
  increment INTEGER NOT NULL,
  time_left INTEGER NOT NULL,
  PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

-- The games of games nights, each with its night so far.
CREATE TABLE nights (
  game_id   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  laps      INTEGER NOT NULL, -- how often all meet all; 0 is a knockout
  plays_off INTEGER NOT NULL, -- or else a tie shares the cup
  is_last   INTEGER NOT NULL  -- the night ended with this game
);
CREATE TABLE night_players (
  game_id   INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
  place     INTEGER NOT NULL,
  player_id INTEGER NOT NULL REFERENCES players,
  PRIMARY KEY (game_id, place)
) WITHOUT ROWID;
CREATE TABLE night_events (
  game_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
  place   INTEGER NOT NULL,
  game    TEXT    NOT NULL,
  options TEXT    NOT NULL,
  PRIMARY KEY (game_id, place)
) WITHOUT ROWID;
CREATE TABLE night_scores (
  game_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
  place   INTEGER NOT NULL, -- of an earlier game in the night
  seat    INTEGER NOT NULL,
  score   INTEGER NOT NULL, -- more is better
  PRIMARY KEY (game_id, place, seat)
) WITHOUT ROWID;

-- Each member's games in progress. The games night's has no player, and '' for its game.
CREATE TABLE tiles (
  player_id INTEGER REFERENCES players ON DELETE CASCADE,
  game      TEXT    NOT NULL,
  game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE
);
CREATE UNIQUE INDEX tiles_by_player ON tiles (game, ifnull(player_id, 0));

-- The sums of seats.result, kept in step with it.
CREATE TABLE tallies (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  game      TEXT    NOT NULL,
  won       INTEGER NOT NULL,
  drawn     INTEGER NOT NULL,
  lost      INTEGER NOT NULL,
  PRIMARY KEY (player_id, game)
) WITHOUT ROWID;

CREATE TABLE reviews (
  game_id  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  subject  TEXT NOT NULL, -- names what was analysed, and by which coach
  analysis TEXT NOT NULL
);

-- What the whole review of a finished game comes to. Each sum is of its moves' accuracies, in thousandths.
CREATE TABLE grades (
  game_id       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat          INTEGER NOT NULL,
  coach         TEXT    NOT NULL,
  opening_sum   INTEGER NOT NULL,
  opening_moves INTEGER NOT NULL,
  middle_sum    INTEGER NOT NULL,
  middle_moves  INTEGER NOT NULL,
  end_sum       INTEGER NOT NULL,
  end_moves     INTEGER NOT NULL,
  PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE TABLE slips (
  game_id INTEGER NOT NULL,
  seat    INTEGER NOT NULL,
  ply     INTEGER NOT NULL,
  kind    TEXT    NOT NULL, -- its reason's code
  cost    INTEGER NOT NULL, -- in thousandths of the game's point
  PRIMARY KEY (game_id, seat, ply),
  FOREIGN KEY (game_id, seat) REFERENCES grades ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TRIGGER grades_go_with_the_moves AFTER UPDATE OF moves ON games
WHEN (old.options, old.length, old.moves) != (new.options, new.length, new.moves)
BEGIN DELETE FROM grades WHERE game_id = old.id; END;

-- The puzzles that are solved. A shelf is a file in assets/puzzles, and a puzzle its id there.
CREATE TABLE puzzles (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  shelf     TEXT    NOT NULL,
  puzzle    INTEGER NOT NULL,
  PRIMARY KEY (player_id, shelf, puzzle)
) WITHOUT ROWID;

-- The first try at each, from which the player's puzzle rating is worked out.
CREATE TABLE puzzle_tries (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  shelf     TEXT    NOT NULL,
  puzzle    INTEGER NOT NULL,
  stamp     INTEGER NOT NULL,
  rating    INTEGER NOT NULL, -- the puzzle's
  clean     INTEGER NOT NULL, -- solved with no wrong move, and no look at the answer
  PRIMARY KEY (player_id, shelf, puzzle)
) WITHOUT ROWID;

-- The one last looked at.
CREATE TABLE puzzle_places (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  shelf     TEXT    NOT NULL,
  puzzle    INTEGER NOT NULL,
  PRIMARY KEY (player_id, shelf)
) WITHOUT ROWID;

CREATE TABLE dailies (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  shelf     TEXT    NOT NULL,
  day       INTEGER NOT NULL, -- since 1970, by the local calendar
  PRIMARY KEY (player_id, shelf, day)
) WITHOUT ROWID;

-- Each score that was once the best.
CREATE TABLE rushes (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  shelf     TEXT    NOT NULL,
  score     INTEGER NOT NULL,
  PRIMARY KEY (player_id, shelf, score)
) WITHOUT ROWID;

CREATE TABLE mistakes (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  position  TEXT    NOT NULL, -- the game, its options and its moves until then; or a topic of Blackjack's school
  move      TEXT    NOT NULL, -- empty for a topic
  due       INTEGER NOT NULL, -- seconds since 1970
  streak    INTEGER NOT NULL, -- solved at the first try, in a row
  PRIMARY KEY (player_id, position)
);

-- What each seat earned, as the game stood at that stamp and edition. A row that is missing is worked out again.
CREATE TABLE medals (
  game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat    INTEGER NOT NULL,
  stamp   INTEGER NOT NULL,
  edition INTEGER NOT NULL,
  rules   INTEGER NOT NULL, -- the version of the list of medals
  earned  INTEGER NOT NULL, -- a bit for each in that list
  PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

CREATE TABLE drills (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  rules     INTEGER NOT NULL, -- 0 casino, 1 simple
  scores    TEXT    NOT NULL, -- such as hard:16:10=4 pair:8:1=2
  PRIMARY KEY (player_id, rules)
) WITHOUT ROWID;

-- Each drill of Blackjack's school that was taken to its end. Its stars are derived from these.
CREATE TABLE attempts (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  rules     INTEGER NOT NULL, -- 0 casino, 1 simple
  step      TEXT    NOT NULL,
  stamp     INTEGER NOT NULL,
  score     INTEGER NOT NULL,
  asked     INTEGER NOT NULL,
  passed    INTEGER NOT NULL,
  quickest  INTEGER,          -- milliseconds to count a deck down
  PRIMARY KEY (player_id, rules, step, stamp)
) WITHOUT ROWID;

-- Those that are still under way.
CREATE TABLE begun (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  rules     INTEGER NOT NULL,
  step      TEXT    NOT NULL,
  seed      INTEGER NOT NULL,
  answers   TEXT    NOT NULL, -- numbers
  PRIMARY KEY (player_id, rules, step)
) WITHOUT ROWID;

-- Blackjack's quiz at the shuffle.
CREATE TABLE quizzes (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  stamp     INTEGER NOT NULL,
  miss      INTEGER NOT NULL, -- the answer less the running count
  PRIMARY KEY (player_id, stamp)
) WITHOUT ROWID;

CREATE TABLE collections (
  id     INTEGER PRIMARY KEY AUTOINCREMENT,
  name   TEXT    NOT NULL UNIQUE,
  hidden INTEGER NOT NULL -- deleted, while that can still be undone
);

-- Where each game is filed, and what lists are sorted by.
CREATE TABLE catalogue (
  game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  shelf   INTEGER NOT NULL, -- a collection; 0 played here, -1 a study
  stamp   INTEGER NOT NULL,
  game    TEXT    NOT NULL,
  date    TEXT,
  event   TEXT,
  opening TEXT,
  winner  INTEGER NOT NULL, -- 0 the first side, 1 nobody, 2 the second side, 3 open
  words   TEXT    NOT NULL  -- the event, the opening and the date, without case or marks
);
CREATE INDEX catalogue_by_stamp ON catalogue (stamp);
CREATE INDEX catalogue_by_shelf ON catalogue (shelf, stamp);

-- The explorer's index, and the games that have changed since it took them in.
CREATE TABLE explorer (
  list  INTEGER NOT NULL, -- a number of pieces; -1 results, years and shelves; -2 players
  block INTEGER NOT NULL, -- 1,024 games
  words BLOB    NOT NULL,
  PRIMARY KEY (list, block)
);
CREATE TABLE unindexed (game_id INTEGER PRIMARY KEY);
CREATE TRIGGER game_filed AFTER INSERT ON catalogue
  BEGIN INSERT INTO unindexed VALUES (new.game_id) ON CONFLICT DO NOTHING; END;
CREATE TRIGGER game_gone AFTER DELETE ON catalogue
  BEGIN INSERT INTO unindexed VALUES (old.game_id) ON CONFLICT DO NOTHING; END;
CREATE TRIGGER game_reseated AFTER UPDATE OF player_id ON seats
  BEGIN INSERT INTO unindexed VALUES (new.game_id) ON CONFLICT DO NOTHING; END;

-- The positions of studies that have been practised.
CREATE TABLE rehearsals (
  player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  position  INTEGER NOT NULL, -- its key
  due       INTEGER NOT NULL, -- seconds since 1970
  streak    INTEGER NOT NULL, -- known when it was due, in a row
  PRIMARY KEY (player_id, position)
) WITHOUT ROWID;

CREATE TABLE settings (
  section TEXT NOT NULL,
  name    TEXT NOT NULL,
  value   TEXT NOT NULL,
  PRIMARY KEY (section, name)
) WITHOUT ROWID;
)sql";

}  // namespace

int schema_version(Database& database) {
  const Transaction snapshot(database, Transaction::Kind::Read);
  const std::int64_t version = database.number("PRAGMA user_version");
  if (version > kSchemaVersion) {
    throw StoreError(Fault::Newer, tr("the database is from a newer Parlour, and was left untouched"));
  }
  const bool ours = version == 0 ? database.number("SELECT count(*) FROM sqlite_master") == 0
                                 : version > 0 && database.number("PRAGMA application_id") == kApplicationId;
  if (!ours) throw StoreError::damaged();
  return static_cast<int>(version);
}

void create_tables(Database& database) {
  database.run_script(kTables + ("PRAGMA application_id = " + std::to_string(kApplicationId)) +
                      "; PRAGMA user_version = " + std::to_string(kSchemaVersion));
}

}  // namespace parlour::store
