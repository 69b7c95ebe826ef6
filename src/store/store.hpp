// Games, statistics and settings in one SQLite database. A write that has returned survives a power cut.
#pragma once

#include <filesystem>
#include <functional>
#include <span>

#include "store/database.hpp"
#include "store/entry.hpp"

namespace parlour::store {

[[nodiscard]] std::filesystem::path database_file(const std::filesystem::path& folder);

/// For one thread at a time; any number may be open on one folder. Everything throws StoreError.
class Store {
 public:
  /// Makes the folder and the database where they are missing, and migrates an older one.
  [[nodiscard]] static Store open(const std::filesystem::path& folder);
  /// Changes nothing, and works in a read-only folder. None where there is no up-to-date database.
  [[nodiscard]] static std::optional<Store> open_to_read(const std::filesystem::path& folder);
  [[nodiscard]] static Store in_memory();

  /// Commits all the writes of `work` together, or none of them.
  void atomically(const std::function<void()>& work);

  /// Replaces the game that `known` names, unless someone else has changed or deleted it since: the entry then
  /// becomes a new game, so that neither is lost.
  Version put(const Entry& entry, Stamp now, std::optional<Version> known = {});
  void remove(GameNumber number);
  /// Undoes `remove`: the game gets its number and its place in the list back.
  void restore(const StoredGame& game);

  [[nodiscard]] std::optional<StoredGame> find(GameNumber number);
  /// Of the games that belong to a games night, or of the others.
  [[nodiscard]] std::optional<StoredGame> last_played(const GameId& game, Occasion occasion = Occasion::Single);
  /// Newest first.
  [[nodiscard]] std::vector<StoredGame> list(const Filter& filter, Page page);
  [[nodiscard]] std::vector<GameNumber> numbers(const Filter& filter, Page page);
  [[nodiscard]] std::int64_t copies_of(std::int64_t fingerprint);

  [[nodiscard]] Tally tally(const GameId& game, std::string_view player);
  /// Oldest first.
  [[nodiscard]] std::vector<Bout> bouts(const GameId& game, std::optional<GameNumber> except = {});
  /// The players with the most games first.
  [[nodiscard]] std::vector<Standing> standings(const Filter& filter, Page page);
  /// How `player` has done against each opponent, the most frequent first.
  [[nodiscard]] std::vector<Standing> head_to_head(const std::optional<GameId>& game, std::string_view player,
                                                   Page page);

  [[nodiscard]] Options settings(std::string_view section);
  void set_settings(std::string_view section, const Options& values);

  /// Whether the file has been set aside or deleted since it was opened.
  [[nodiscard]] bool has_moved() const { return database_.has_moved(); }

  /// Copies the games and settings that can still be read from a damaged database, and returns how many games.
  std::size_t salvage(const std::filesystem::path& damaged_file);

 private:
  explicit Store(Database database) : database_(std::move(database)) {}

  GameNumber insert(const Entry& entry, Stamp stamp, std::optional<GameNumber> number);
  void add_to_tallies(const Entry& entry, int times);

  Database database_;
};

}  // namespace parlour::store
