// What the household owns: its games, its progress and its settings, as a window reaches them. It never throws, and
// never waits for a write: those run on a thread of their own. Where nothing can be saved, play goes on and `trouble`
// says why. For the main thread only.
#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "library/game_key.hpp"
#include "store/entry.hpp"
#include "system/job.hpp"

namespace parlour {

class Collections;
class Drills;
class Household;
class Imports;
class LibraryWriter;
class Practice;
class Reviews;
class Settings;
class Vault;
namespace store {
class Database;
}

// What the library hands out, under the names by which screens know it.
using store::GameNumber;
using store::Standing;
using store::StoredGame;
using GameFilter = store::Filter;

/// Whether it was played here, and could be taken up again.
[[nodiscard]] inline bool is_unfinished_own(const StoredGame& game) {
  return game.entry.origin == store::Origin::Played && !game.entry.record.finished();
}
[[nodiscard]] inline bool is_imported(const StoredGame& game) { return game.entry.origin == store::Origin::Imported; }
[[nodiscard]] inline bool is_study(const StoredGame& game) { return game.entry.origin == store::Origin::Study; }

/// A game to play on, and the key to save it under.
struct Resumed {
  GameKey key;
  Record record;
};

/// Its destructor waits until all is written, but runs no callback: call `flush` first for those.
class Library {
 public:
  /// `wake` is called, from another thread, whenever `poll` has something to do.
  Library(const std::filesystem::path& folder, Wake wake);
  /// Keeps everything in memory, and writes at once: for tests and --screenshot.
  Library();
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
  ~Library();

  // All that is kept beside the games.
  [[nodiscard]] Vault& vault() const;
  [[nodiscard]] Settings& settings() const;
  [[nodiscard]] Household& household() const;
  [[nodiscard]] Collections& collections() const;
  [[nodiscard]] Imports& imports() const;
  [[nodiscard]] Reviews& reviews() const;
  [[nodiscard]] Practice& practice() const;
  [[nodiscard]] Drills& drills() const;

  // Writing, and waiting for it.
  /// Runs `callback` once all that was asked before it is committed or has failed: at once if that is so already,
  /// else from `poll`. Callbacks run in the order given. An import holds none of them up.
  void after_saved(std::function<void()> callback) const;
  /// Runs the callbacks that are due. True if anything has been written, or has failed, since the last call.
  bool poll();
  /// Waits for all writes, then polls. An import is cancelled.
  void flush();
  /// Grows whenever `poll` finds that something was written, so that a screen knows when to read again.
  [[nodiscard]] std::uint64_t revision() const;
  /// Whether a write is under way.
  [[nodiscard]] bool writing() const;
  /// Whether a move, a deletion or an undeletion is not yet in the database. What has failed is tried again by itself.
  [[nodiscard]] bool unsaved() const;
  /// Drops what is unsaved, and has the writer give up waiting for a lock: the player has chosen to quit anyway.
  void abandon() const;
  /// One line for the player: why games are not being saved, or that a damaged database was set aside.
  [[nodiscard]] std::optional<Phrase> trouble() const;
  [[nodiscard]] bool cannot_save() const;

  // Games being played. Records have been checked.
  [[nodiscard]] GameKey new_key() { return GameKey{++last_key_}; }
  /// A key for a game from outside. If the library has that very game, saving it unchanged adds no second one, and
  /// the stored one gains any result and notes that it lacks.
  [[nodiscard]] GameKey key_for_copy(const Record& record);
  /// After every move or undo. A game is left out of the library until it has begun, or has a position of its own. If
  /// another window has played on in the same game, this one goes on as a copy. Saving a game that was given up brings
  /// it back. A game takes its host's tile on the title scene only by being saved while it is unfinished, or as part of
  /// a night, the night's.
  void save(GameKey key, Record record);
  /// Stores the time left in a game that is being put aside, unless another has taken its place since.
  void save_clocks(GameKey key, const Clocks& clocks);
  /// Marks an unfinished game as played with hints. It keeps its place in the list, and takes no tile.
  void mark_helped(GameKey key);
  /// The game that holds the playing member's tile, unless it is finished or given up. Asking again gives the same key.
  [[nodiscard]] std::optional<Resumed> to_continue(const GameId& game);
  /// The same for the tile that `record` would take.
  [[nodiscard]] std::optional<Resumed> in_place_of(const Record& record);
  /// The latest game of the last games night, unless that night is over or given up.
  [[nodiscard]] std::optional<Resumed> night_to_continue();
  /// The game stays in the library, and is no longer offered.
  void give_up(GameKey key);
  /// Undoes `give_up`, also for a game that had not begun. None for a key under which nothing was saved.
  std::optional<Resumed> bring_back(GameKey key);
  /// For the household, when a member becomes someone else.
  void reseat(const Player& from, const Player& to);
  /// None until it is written.
  [[nodiscard]] std::optional<GameNumber> number_of(GameKey key);
  /// Writes something that belongs to a game, unless the game is not stored by then.
  void write_beside(GameKey key, const std::function<void(store::Database&, GameNumber)>& task);

  // Stored games. These read what is committed; see `revision`.
  [[nodiscard]] std::vector<store::StoredGame> list(const store::Filter& filter, store::Page page) const;
  /// Takes up a stored game itself, not a copy. None if the rules refuse its moves.
  [[nodiscard]] std::optional<Resumed> resume(const store::StoredGame& stored);
  void remove(const store::StoredGame& stored);
  /// Whether it is removed, though the database may still show it.
  [[nodiscard]] bool is_going(const store::StoredGame& stored) const { return going_.contains(stored.version.number); }
  void restore(const store::StoredGame& stored);
  [[nodiscard]] store::Tally tally(const GameId& game, const Player& player) const;
  [[nodiscard]] std::vector<store::Standing> standings(const store::Filter& filter, store::Page page) const;
  [[nodiscard]] std::vector<store::Standing> head_to_head(const std::optional<GameId>& game, const Player& player,
                                                          store::Page page) const;

 private:
  struct Held {
    std::shared_ptr<const store::Entry> entry{};  ///< Shared with the writer, so that a long game is not copied.
    bool given_up = false;
    bool kept = false;                        ///< Whether it is, or is to be, in the database.
    std::optional<store::GameNumber> twin{};  ///< The stored game that it is a copy of, until it changes.
  };
  struct Parts;

  [[nodiscard]] LibraryWriter& writer() const;
  /// Lets go of what the database holds and no scene can still want, so that a long run takes no more memory.
  Held& hold(GameKey key);
  [[nodiscard]] Held* held(GameKey key);
  void write(GameKey key);
  [[nodiscard]] store::Tile tile_for(const Record& record) const;
  [[nodiscard]] std::optional<Resumed> on_tile(const store::Tile& tile);
  [[nodiscard]] bool holds_tile(GameKey key);

  std::uint64_t last_key_ = 0;
  std::map<GameKey, Held> held_;
  std::map<store::Tile, GameKey> tiles_;
  std::set<store::GameNumber> going_;
  std::deque<GameKey> recent_;  ///< Those last used, the newest first.
  std::unique_ptr<Parts> parts_;
};

}  // namespace parlour
