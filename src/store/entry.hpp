// A game as the database holds it, and the questions that can be asked about many.
#pragma once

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
enum class Origin : std::uint8_t { Played = 0, Imported = 1 };
enum class Result : std::uint8_t { Lost = 0, Drawn = 1, Won = 2 };

enum class Occasion : std::uint8_t { Single, Night };

struct Entry {
  Record record;  ///< Record when it was stored, so it has its ending.
  bool given_up = false;
  Origin origin = Origin::Played;
  std::int64_t fingerprint = 0;  ///< The same for a game and its copies.

  bool operator==(const Entry&) const = default;
};

/// One state of one stored game. Every write gives the game a later stamp than any other.
struct Version {
  GameNumber number{};
  Stamp stamp{};

  bool operator==(const Version&) const = default;
};

struct StoredGame {
  Version version;
  Entry entry;

  bool operator==(const StoredGame&) const = default;
};

struct Filter {
  std::optional<GameId> game{};
  std::string player{};  ///< Part of a listed name. The case of ASCII letters does not matter.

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

/// One human's part in a finished game that was played here, from its start.
struct Bout {
  Player player;
  Result result;
  std::optional<Level> against;  ///< None for anyone but our computer.
  bool assisted;
  bool played_out;  ///< From the usual start to the rules' own end.
  int moves;
};

struct Standing {
  Player player;
  Tally tally;

  bool operator==(const Standing&) const = default;
};

}  // namespace parlour::store
