// Opening a database, whatever state it and its folder are in. No file is ever deleted: one of an earlier release is
// copied before it is migrated, and a damaged one is set aside. Everything throws StoreError.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "store/database.hpp"

namespace parlour::store {

[[nodiscard]] std::filesystem::path database_file(const std::filesystem::path& folder);

/// Makes the folder and the database where they are missing, and migrates an older one.
[[nodiscard]] Database open(const std::filesystem::path& folder, const Patience& patience = {});
[[nodiscard]] Database in_memory();

/// None where there is no database. One that cannot be migrated where it lies is migrated into memory.
[[nodiscard]] std::optional<Database> open_to_read(const std::filesystem::path& folder);

/// Writes all that the folder's database holds to `file`, all at once or not at all. Returns the number of games.
std::size_t back_up(const std::filesystem::path& folder, const std::filesystem::path& file);
struct PutBack {
  std::size_t games;
  std::optional<std::filesystem::path> kept;  ///< The database that was there.
};
/// Makes a copy of a sound backup the folder's database.
PutBack put_back(const std::filesystem::path& backup, const std::filesystem::path& folder);

/// Takes a line for a person on what was done about damage.
using Notify = std::function<void(const Phrase&)>;

/// A folder's database, for a command that only reads. A damaged one is left as it is.
class Reader {
 public:
  Reader(std::filesystem::path folder, Notify notify) : folder_(std::move(folder)), notify_(std::move(notify)) {}

  /// If `query` meets damage, it runs again on what can be read. It does not run where there is no database.
  void use(const std::function<void(Database&)>& query);

 private:
  std::filesystem::path folder_;
  Notify notify_;
  std::optional<Database> database_;
};

/// A folder's database, for writing from any thread. It is opened when needed, and again if its file has gone.
class Keeper {
 public:
  /// With no folder, the database is in memory.
  Keeper(std::optional<std::filesystem::path> folder, Notify notify);
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  /// Folds the log, though another window may keep the database open.
  ~Keeper();

  /// If `work` meets damage, the file is renamed to parlour.db.damaged-N, what can be read of it moves to a new one,
  /// and `work` runs again.
  void use(const std::function<void(Database&)>& work, const Patience& patience = {});
  /// Has the next `use` begin with that.
  void report_damage() { damaged_ = true; }
  /// Makes parlour.db whole by itself. False if that has to be tried again.
  bool fold_log();

 private:
  void make_ready(const Patience& patience);

  std::optional<std::filesystem::path> folder_;
  Notify notify_;
  std::atomic<bool> damaged_ = false;
  std::mutex mutex_;
  std::optional<Database> database_;
};

}  // namespace parlour::store
