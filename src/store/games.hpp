// Writing and reading games. A write that has been committed survives a power cut.
#pragma once

#include <span>

#include "store/database.hpp"
#include "store/entry.hpp"

namespace parlour::store {

/// Replaces the game that `known` names, unless someone else has changed or deleted it since: the entry then becomes a
/// new game, so that neither is lost.
Version put(Database& database, const Entry& entry, Stamp now, std::optional<Version> known = {});
/// Replaces a game, and leaves it its place in the list.
void revise(Database& database, const StoredGame& game);
/// For a study. Where `known` is a game that is over or imported, and has the study's main line, it gains the notes and
/// variations instead. No other game is ever replaced.
Version put_study(Database& database, const Entry& study, Stamp now, std::optional<Version> known);
void remove(Database& database, std::span<const GameNumber> numbers);
inline void remove(Database& database, GameNumber number) { remove(database, std::span(&number, 1)); }
/// Undoes `remove`: the game gets its number and its place back, and its tile unless another has taken that.
void restore(Database& database, const StoredGame& game);

void take_tile(Database& database, const Tile& tile, GameNumber number);
/// Works out again what depends on the names of its players.
void index_players(Database& database, GameNumber number);
void mark_helped(Database& database, GameNumber number);
/// These two do nothing to a game that someone else has changed since.
void give_up(Database& database, Version version);
void set_clocks(Database& database, Version version, const Clocks& clocks);

[[nodiscard]] std::optional<StoredGame> find(Database& database, GameNumber number);
[[nodiscard]] std::optional<StoredGame> on_tile(Database& database, const Tile& tile);
/// Newest first.
[[nodiscard]] std::vector<StoredGame> list(Database& database, const Filter& filter, Page page);

/// A setup as the tables hold it.
[[nodiscard]] std::string options_text(const Options& options);
[[nodiscard]] Options read_options(std::string_view text);

struct Copy {
  GameNumber number;
  std::optional<Ending> ending;
};
/// Oldest first.
[[nodiscard]] std::vector<Copy> copies_of(Database& database, std::int64_t fingerprint);

}  // namespace parlour::store
