// A window's way to its stored games and settings. It never throws, and never waits for a write: those run on a thread
// of their own. Where nothing can be saved, play goes on and `trouble` says why. For the main thread only.
#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "game/games.hpp"
#include "library/careers.hpp"
#include "library/entries.hpp"
#include "library/writer.hpp"

namespace parlour {

/// A game to play on, and the key to save it under.
struct Resumed {
  GameKey key;
  Checked game;
};

/// Its destructor waits until all is written, but runs no callback: call `flush` first for those.
class Library {
 public:
  /// `wake` is called, from another thread, whenever `poll` has something to do.
  Library(const std::filesystem::path& folder, std::function<void()> wake);
  /// Keeps everything in memory, and does everything at once: for tests and --screenshot.
  Library();

  [[nodiscard]] GameKey new_key() { return GameKey{++last_key_}; }
  /// A key for a game from outside. If the library has that very game, saving it unchanged adds no second one.
  [[nodiscard]] GameKey key_for_copy(const Checked& game);
  /// After every move or undo. A game is left out of the library until it has a move of its own. If another window
  /// has played on in the same game, this one goes on as a copy. Saving a game that was given up brings it back.
  void save(GameKey key, Checked game);

  /// Stores the time left in a game that is being put aside, unless another has taken its place since.
  void save_clocks(GameKey key, const Clocks& clocks);
  /// Runs `callback` once all that was asked before it is committed or has failed: at once if that is so already,
  /// else from `poll`. Callbacks run in the order given.
  void after_saved(std::function<void()> callback);
  /// Runs the callbacks that are due. True if anything has been written, or has failed, since the last call.
  bool poll();
  /// Waits for all writes, then polls.
  void flush();

  /// The game of this kind that was last played in a window, unless it is over or given up. A game without a board
  /// is never over. Asking again gives the same key.
  [[nodiscard]] std::optional<Resumed> to_continue(const GameId& game);
  /// The latest game of the last games night, unless that night is over or given up.
  [[nodiscard]] std::optional<Resumed> night_to_continue();
  /// The game stays in the library, and is no longer offered.
  void give_up(GameKey key);
  /// Undoes `give_up`. None for a key under which nothing was saved.
  std::optional<Resumed> bring_back(GameKey key);

  /// Settings by section, such as "window" or "setup.othello". Empty at first.
  [[nodiscard]] Options remembered(const std::string& section);
  void remember(const std::string& section, const Options& values);

  /// One line for the player: why games are not being saved, or that a damaged database was set aside.
  [[nodiscard]] std::optional<Phrase> trouble() const { return writer_.trouble(); }
  [[nodiscard]] bool cannot_save() const { return writer_.failing(); }

  /// The finished games of the player of that name; an empty name is the only human of a game, unnamed.
  [[nodiscard]] store::Tally tally(const GameId& game, std::string_view player = {});

  /// Whoever played last comes first. The game of `except` is left out, whether or not it is written yet.
  [[nodiscard]] std::vector<Career> careers(const GameId& game, std::optional<GameKey> except = {});

  // The library. These read what is committed; use `after_saved` to see a write that was just asked for.
  [[nodiscard]] std::vector<store::StoredGame> list(const store::Filter& filter, store::Page page);
  [[nodiscard]] std::vector<store::Standing> standings(const store::Filter& filter, store::Page page);
  [[nodiscard]] std::vector<store::Standing> head_to_head(const std::optional<GameId>& game, std::string_view player,
                                                          store::Page page);
  /// Takes up a stored game itself, not a copy. None if the rules refuse its moves.
  [[nodiscard]] std::optional<Resumed> resume(const store::StoredGame& stored);
  void remove(const store::StoredGame& stored);
  void restore(const store::StoredGame& stored);
  /// Adds a file's games. `done` runs like an `after_saved` callback, with one line on how it went.
  void import(const std::filesystem::path& file, std::function<void(const Phrase&)> done);

 private:
  struct Held {
    Checked game;
    bool given_up = false;
    bool kept = false;                     ///< Whether it is, or is to be, in the database.
    std::optional<Checked> stored_twin{};  ///< The state in which it need not be.
  };
  struct Waiting {
    std::uint64_t request;
    std::function<void()> callback;
  };

  void write(GameKey key);
  /// Lets go of what the database holds and no scene can still want, so that a long run takes no more memory.
  void forget_the_old();
  [[nodiscard]] std::optional<Resumed> latest(const std::string& slot) const;
  /// The answer of `query`, or an empty one where the database cannot give it.
  template <class Query>
  auto read(const Query& query);

  std::optional<std::filesystem::path> folder_;
  bool first_run_ = false;  ///< There was no database at launch, so reading need not wait for its making.
  LibraryWriter writer_;
  std::optional<store::Store> reader_;  ///< A connection of its own, which no write holds up.
  bool damage_reported_ = false;
  std::uint64_t last_key_ = 0;
  std::uint64_t polled_ = 0;
  std::map<GameKey, Held> held_;
  std::map<std::string, GameKey> latest_;  ///< By the game's name, with one more for the games night.
  std::deque<GameKey> recent_;             ///< Those last saved, the newest first.
  std::map<std::string, Options> settings_;
  std::deque<Waiting> waiting_;
};

}  // namespace parlour
