// Where games are filed, and lists of them in any order. An import has a collection of its own.
#pragma once

#include "store/database.hpp"
#include "store/entry.hpp"

namespace parlour::store {

/// The values are stored. Those above zero are collections.
enum class Shelf : std::int64_t { Studies = -1, Own = 0 };

struct Collection {
  Shelf shelf;
  std::string name;  ///< Empty for the household's own games and its studies.
  std::size_t games = 0;

  bool operator==(const Collection&) const = default;
};

/// The name under which release 1.0's imported games, and any others without one, are filed.
inline constexpr Message kImportedGames = msg("Imported games");

/// The values are stored.
enum class Winner : std::uint8_t { First, Nobody, Second, Open };
[[nodiscard]] Winner winner_of(const Record& record);

enum class Order : std::uint8_t { Latest, Date, Event, Opening, Result };

struct Selection {
  Filter filter{};
  std::optional<Shelf> shelf{};
  std::optional<Winner> winner{};
  Order order = Order::Latest;
  bool names_only = false;  ///< Otherwise the filter's text is also looked for in the event, the opening and the date.
  bool betting = true;      ///< Off, the sittings that had bets are left out.

  bool operator==(const Selection&) const = default;
};

/// The household's games, its studies, and then the collections, the newest first.
[[nodiscard]] std::vector<Collection> collections(Database& database);
[[nodiscard]] std::vector<GameNumber> selected(Database& database, const Selection& selection, Page page);

/// Throws OptionError where there is none.
[[nodiscard]] Shelf shelf_named(Database& database, std::string_view name);

/// Does nothing where another collection has that name.
void rename(Database& database, Shelf shelf, std::string_view name);
/// A hidden collection is in no list and no explorer, but can be shown again until it is purged.
void hide(Database& database, Shelf shelf, bool hidden);
[[nodiscard]] bool has_hidden(Database& database);
/// Deletes a batch of the hidden collections' games. False once none is left.
bool purge(Database& database);

// For the writing and reading of a game.
void file_game(Database& database, const Entry& entry, Version version);
[[nodiscard]] std::string collection_of(Database& database, GameNumber number);

}  // namespace parlour::store
