// The window's imports. Each runs as a job, in batches between which moves are saved. Files wait their turn.
#pragma once

#include <deque>

#include "formats/files.hpp"
#include "system/job.hpp"

namespace parlour {

class Vault;

class Imports {
 public:
  explicit Imports(Vault& vault) : vault_(vault) {}

  void add(const std::filesystem::path& file, const ReadOptions& options = {});
  /// The games read so far, while an import runs.
  [[nodiscard]] std::optional<std::size_t> progress() const { return job_ ? std::optional(read_) : std::nullopt; }
  /// The games added until now stay.
  void cancel();
  /// One line on how an import went, once, after it has ended.
  [[nodiscard]] std::optional<Phrase> take_news();

  void poll();
  /// Cancels, and waits for the job to end.
  void finish();

 private:
  Vault& vault_;
  std::deque<std::pair<std::filesystem::path, ReadOptions>> waiting_;
  std::size_t read_ = 0;
  Phrase news_;
  std::optional<Job<Phrase, std::size_t>> job_;
};

}  // namespace parlour
