// The database as a window reaches it: reads that never throw, and writes that are never waited for. For the main
// thread only.
#pragma once

#include <deque>

#include "library/writer.hpp"

namespace parlour {

class Vault {
 public:
  using Task = std::function<void(store::Database&)>;

  /// With no folder, all is kept in memory and written at once. `wake` is called, from another thread, whenever `poll`
  /// has something to do.
  Vault(const std::optional<std::filesystem::path>& folder, Wake wake);

  /// The answer of `query` from what is committed, or an empty one where the database cannot give it.
  template <class Query>
  auto read(const Query& query) {
    decltype(query(*reader_)) answer{};
    look([&](store::Database& database) { answer = query(database); });
    return answer;
  }
  /// `task` runs on the writer's thread, and may run again after a failure.
  void write(Task task) { writer_.run(LibraryWriter::Worth::Other, std::move(task)); }

  /// Runs `callback` once all that was asked before it is committed or has failed: at once if that is so already,
  /// else from `poll`. Callbacks run in the order given.
  void after_saved(std::function<void()> callback);
  /// Runs the callbacks that are due.
  void poll();
  /// Waits for all writes.
  void flush();

  /// Grows whenever there is something new to read.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }
  void note_news() { ++revision_; }
  [[nodiscard]] bool writing() const;
  [[nodiscard]] bool cannot_save() const { return !writer_.status().failure.empty(); }
  /// Whether the database has all that this window has written, so that no copy of it need be kept.
  [[nodiscard]] bool settled() const { return !writing() && !cannot_save(); }
  [[nodiscard]] bool in_memory() const { return !folder_; }
  [[nodiscard]] const Wake& wake() const { return wake_; }
  [[nodiscard]] LibraryWriter& writer() { return writer_; }

 private:
  struct Waiting {
    std::uint64_t request;
    std::function<void()> callback;
  };

  void look(const Task& query);

  std::optional<std::filesystem::path> folder_;
  Wake wake_;
  bool first_run_;  ///< There was no database at launch, so reading need not wait for its making.
  LibraryWriter writer_;
  std::optional<store::Database> reader_;  ///< A connection of its own, which no write holds up.
  bool damage_reported_ = false;
  std::uint64_t mending_ = 1;  ///< The request in which the writer opens the database, or replaces it.
  std::uint64_t revision_ = 0;
  std::uint64_t news_ = 0;  ///< The writer's, at the last poll.
  std::deque<Waiting> waiting_;
};

}  // namespace parlour
