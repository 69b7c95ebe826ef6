// A game as the database holds it, and the questions that can be asked about many.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/record.hpp"
#include "system/calendar.hpp"

namespace parlour::store {

/// Never used twice in one database.
enum class GameNumber : std::int64_t {};

// The values of these two are stored.
enum class Origin : std::uint8_t { Played = 0, Imported = 1, Study = 2 };
enum class Result : std::uint8_t { Lost = 0, Drawn = 1, Won = 2 };

struct Entry {
  Record record;  ///< Checked when it was stored, so it has its ending.
  bool given_up = false;
  Origin origin = Origin::Played;
  std::int64_t fingerprint = 0;  ///< The same for a game and its copies.
  std::string collection{};      ///< Of an imported game.

  bool operator==(const Entry&) const = default;
};

/// For a checked game. The people of an imported one become strangers, and unnamed ones who play here are seated.
[[nodiscard]] Entry entry_of(Record record, Origin origin);

/// The same for a game and its export, whatever the format leaves out.
[[nodiscard]] std::int64_t fingerprint_of(const Record& record);
/// Release 1.0 misread the setup or the seats in some files. Its imports of named games are stored under this, which
/// leaves both out, so that their files can put them right.
[[nodiscard]] std::optional<std::int64_t> rough_fingerprint_of(const Record& record);

/// None until the game is finished, and at a table against the house.
[[nodiscard]] std::optional<Result> result_at(const Record& record, std::size_t seat);

/// Release 1.0 wrote a guest's number as their name, which makes them no other person.
[[nodiscard]] inline Player identity(const Player& player) {
  return {std::holds_alternative<Guest>(player.role) ? "" : player.name, player.role};
}

/// A place on the title scene for a game in progress. One made by default is the games night's, which all share.
struct Tile {
  std::string game{};
  std::optional<Player> host{};
  auto operator<=>(const Tile&) const = default;
};
[[nodiscard]] inline Tile tile_of(const Record& record, const Player& host) {
  return record.night ? Tile() : Tile{record.game.name, host};
}
/// Null if no member of the household is seated.
[[nodiscard]] inline const Player* first_member(const Record& record) {
  const auto found = std::ranges::find(record.players, Role(Member{}), &Player::role);
  return found == record.players.end() ? nullptr : &*found;
}

/// One state of one stored game. Playing in it gives it a later stamp than any other.
struct Version {
  GameNumber number{};
  Stamp stamp{};
  int edition = 0;  ///< Counts the changes that kept its stamp, and so its place in the list.

  bool operator==(const Version&) const = default;
};

struct StoredGame {
  Version version;
  Entry entry;
  std::vector<Tile> tiles{};  ///< Those that it holds.

  bool operator==(const StoredGame&) const = default;
};

struct Filter {
  std::optional<GameId> game{};
  std::string player{};  ///< Part of a listed name, in any case, with or without its marks.
  std::string also{};    ///< Another name that will do.

  bool operator==(const Filter&) const = default;
};

struct Page {
  std::size_t skip = 0;
  std::size_t count = 0;
};

/// Finished games.
struct Tally {
  int won = 0;
  int drawn = 0;
  int lost = 0;

  [[nodiscard]] int played() const { return won + drawn + lost; }
  bool operator==(const Tally&) const = default;
};

/// A player's part in a duel that was played here from its first move, to its end or not.
struct Bout {
  GameId game;
  Stamp stamp{};
  Seat seat;
  Player rival;
  std::optional<Rating> rival_rating;
  std::optional<Result> result;
  bool assisted;
  bool set_up;      ///< From a position of its own, which earned a star in release 1.0.
  bool played_out;  ///< To the rules' own end.
  int size;
  int handicap;
  int moves;  ///< Pieces placed: passes and choices are not counted.
};

struct Standing {
  Player player;
  Tally tally;

  bool operator==(const Standing&) const = default;
};

}  // namespace parlour::store
