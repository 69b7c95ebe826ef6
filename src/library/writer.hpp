// The thread that does all of an Library's writing, and that copes with a database that cannot be written.
#pragma once

#include <condition_variable>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "store/store.hpp"

namespace parlour {

/// Names a game for as long as its window runs, whether or not the database has it yet.
enum class GameKey : std::uint64_t {};

class LibraryWriter {
 public:
  using Job = std::function<void(store::Store&)>;

  /// With no folder, it works on a store in memory, at once and on the caller's thread.
  LibraryWriter(std::optional<std::filesystem::path> folder, std::function<void()> wake);
  LibraryWriter(const LibraryWriter&) = delete;
  LibraryWriter& operator=(const LibraryWriter&) = delete;
  /// Finishes what was asked, and tries once more what had failed.
  ~LibraryWriter();

  /// A game or a section of settings that cannot be written is kept, and tried again with every later request.
  void put(GameKey key, store::Entry entry);
  void put(const std::string& section, Options values);
  /// Tried once, or twice if the database had to be set aside.
  void run(Job job);
  void report_damage();

  /// Says that `key` is this stored game.
  void link(GameKey key, store::Version version);
  void unlink(GameKey key);
  [[nodiscard]] std::optional<store::Version> version_of(GameKey key) const;

  /// Requests are counted: once `finished()` reaches what `requested()` was, all of those are committed or failed.
  [[nodiscard]] std::uint64_t requested() const;
  [[nodiscard]] std::uint64_t finished() const;
  void wait_until_finished(std::uint64_t count) const;

  [[nodiscard]] std::optional<Phrase> trouble() const;
  [[nodiscard]] bool failing() const;
  /// The store of a writer that has no folder.
  [[nodiscard]] store::Store* memory() { return folder_ ? nullptr : &store_.value(); }

 private:
  struct Work {
    std::map<GameKey, store::Entry> games;
    std::vector<GameKey> order;  ///< Of `games`, as they were last changed.
    std::map<std::string, Options> settings;
    std::deque<Job> jobs;
    bool damage_seen = false;
  };

  void request(const std::function<void()>& change);
  void serve();
  void work_once();
  void carry_out(Work work, std::uint64_t goal);
  void write(Work& work);
  void open(bool damaged);

  std::optional<std::filesystem::path> folder_;
  std::function<void()> wake_;
  std::optional<store::Store> store_;  ///< The thread's own.

  mutable std::mutex mutex_;  ///< Guards all below, and is never held during I/O.
  mutable std::condition_variable changed_;
  Work waiting_;
  std::map<GameKey, store::Version> versions_;
  std::uint64_t requested_ = 1;  ///< Opening is the first request.
  std::uint64_t finished_ = 0;
  Phrase failure_;
  Phrase notice_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace parlour
