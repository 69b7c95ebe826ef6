// The thread that does a library's writing. What fails is kept, and tried again by itself.
#pragma once

#include <condition_variable>
#include <map>
#include <vector>

#include "library/game_key.hpp"
#include "store/entry.hpp"
#include "store/opening.hpp"
#include "system/job.hpp"

namespace parlour {

class LibraryWriter {
 public:
  /// A change to games is worth asking about before quitting, and waiting longer for a lock.
  enum class Worth : std::uint8_t { Game, Other };

  /// With no folder, it works on a database in memory, at once and on the caller's thread.
  LibraryWriter(const std::optional<std::filesystem::path>& folder, Wake wake);
  LibraryWriter(const LibraryWriter&) = delete;
  LibraryWriter& operator=(const LibraryWriter&) = delete;
  /// Finishes what was asked, and tries once more what had failed.
  ~LibraryWriter();

  /// Takes the place of an earlier state of that game that is still waiting.
  void put(GameKey key, std::shared_ptr<const store::Entry> entry, std::optional<store::Tile> tile);
  /// Tasks run in their order. One may run again, after its transaction has been rolled back.
  void run(Worth worth, std::function<void(store::Database&)> task);
  /// Unless the game is not stored by then.
  void run(Worth worth, GameKey key, std::function<void(store::Database&, store::Version)> task);
  /// Drops what is waiting. From now on no lock is waited for.
  void abandon();

  /// For those who write by themselves. They then call `nudge`.
  [[nodiscard]] store::Keeper& keeper() { return keeper_; }
  /// A request with nothing in it: the database is looked at, and its log is folded soon.
  void nudge();

  /// Says that `key` is this stored game, or none.
  void link(GameKey key, std::optional<store::Version> version);
  [[nodiscard]] std::optional<store::Version> version_of(GameKey key) const;

  struct Status {
    /// Once `finished` reaches what `requested` was, all of those are committed or failed. Opening is the first.
    std::uint64_t requested = 1;
    std::uint64_t finished = 0;
    std::uint64_t news = 0;  ///< Grows when anything has been written, or has failed in a new way.
    bool unsaved = false;    ///< Whether a change to games is waiting, or under way.
    Phrase failure;
    Phrase notice;  ///< What was done about damage.
  };
  [[nodiscard]] Status status() const;
  void wait_until_finished(std::uint64_t count) const;

 private:
  using Versions = std::map<GameKey, store::Version>;
  struct Write {
    Worth worth;
    std::optional<GameKey> key{};
    std::function<void(store::Database&, store::Version)> task{};
    std::shared_ptr<const store::Entry> entry{};  ///< Instead of a task.
    std::optional<store::Tile> tile{};            ///< The one that the entry takes.
  };

  void request(std::optional<Write> write);
  void enqueue(Write write);
  void serve();
  void attempt(std::unique_lock<std::mutex>& lock, std::uint64_t goal);
  [[nodiscard]] Versions commit(store::Database& database, const std::vector<Write>& writes) const;

  Wake wake_;
  store::Keeper keeper_;
  std::stop_source abandoned_;

  mutable std::mutex mutex_;  ///< Guards all below, and is never held during I/O.
  mutable std::condition_variable changed_;
  std::vector<Write> waiting_;
  Versions versions_;
  Status status_;
  bool locked_out_ = false;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace parlour
