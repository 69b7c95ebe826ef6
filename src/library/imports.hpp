// The window's long work on many games: importing, exporting and deleting collections. Each runs as a job, in batches
// between which moves are saved, and waits its turn.
#pragma once

#include <deque>

#include "formats/files.hpp"
#include "store/explorer/collections.hpp"
#include "system/job.hpp"

namespace parlour {

class Vault;

class Imports {
 public:
  explicit Imports(Vault& vault) : vault_(vault) {}

  /// A file or a folder, into the collection of its name.
  void add(const std::filesystem::path& path, const ReadOptions& options = {});
  /// Oldest first, in the format of the file's extension. Cancelled, it writes nothing.
  void write_out(store::Shelf shelf, const std::filesystem::path& file);
  /// Deletes the hidden collections for good.
  void purge();
  /// The games read so far, while an import runs.
  [[nodiscard]] std::optional<std::size_t> progress() const {
    return job_ && adding_ ? std::optional(read_) : std::nullopt;
  }
  [[nodiscard]] bool busy() const { return job_.has_value(); }
  /// The games added until now stay.
  void cancel();
  /// One line on how an import went, once, after it has ended.
  [[nodiscard]] std::optional<Phrase> take_news();

  void poll();
  /// Cancels, and waits for the job to end.
  void finish();

 private:
  struct Task {
    std::function<Phrase(const std::stop_token&, const std::function<void(std::size_t)>& progress)> work;
    bool adds = false;
  };

  void start(Task task);
  void tell(const Phrase& news);

  Vault& vault_;
  std::deque<Task> waiting_;
  bool adding_ = false;
  std::size_t read_ = 0;
  Phrase news_;
  std::optional<Job<Phrase, std::size_t>> job_;
};

}  // namespace parlour
