// Opening a database, whatever state it and its folder are in.
#include <unistd.h>

#include <system_error>
#include <thread>

#include "base/system_reason.hpp"
#include "store/schema.hpp"
#include "store/store.hpp"

namespace parlour::store {
namespace {

namespace fs = std::filesystem;

/// A log that was there before must not be folded into a file that turns out to be damaged, or not ours to change.
bool opens_up_to_date(Database& database, const fs::path& file) {
  std::error_code ignored;
  database.leave_untouched(fs::exists(file.string() + "-wal", ignored));
  const bool current = is_up_to_date(database);
  database.leave_untouched(false);
  return current;
}

/// SQLite does not wait for the lock that this takes, and two windows may be making the database at once.
void use_write_ahead_log(Database& database) {
  constexpr int kTries = 200;
  for (int tries = 1;; ++tries) {
    try {
      return database.run("PRAGMA journal_mode = WAL");
    } catch (const StoreError& error) {
      if (error.fault() != Fault::Busy || tries == kTries) throw;
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
  }
}

/// Runs `work`, and says whether it got through without meeting damage.
bool survives(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const StoreError&) {
    return false;
  }
}

}  // namespace

fs::path database_file(const fs::path& folder) {
  std::error_code ignored;
  return fs::absolute(folder / "parlour.db", ignored);
}

Store Store::open(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) {
    throw StoreError(error == std::errc::no_space_on_device ? Fault::Full : Fault::ReadOnly,
                     tr("the data folder cannot be made ({1})", system_reason(error)));
  }
  if (access(folder.c_str(), W_OK | X_OK) != 0) throw StoreError(Fault::ReadOnly, tr("the data folder is read-only"));
  const fs::path file = database_file(folder);
  Database database(file, Database::Access::Write);
  const bool current = opens_up_to_date(database, file);
  use_write_ahead_log(database);
  database.run_script("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -16000");
  if (!current) migrate(database);
  return Store(std::move(database));
}

std::optional<Store> Store::open_to_read(const fs::path& folder) {
  const fs::path file = database_file(folder);
  std::error_code ignored;
  if (!fs::exists(file, ignored)) return std::nullopt;
  const auto open_with = [&](Database::Access access) -> std::optional<Store> {
    Database database(file, access);
    if (!opens_up_to_date(database, file)) return std::nullopt;
    return Store(std::move(database));
  };
  try {
    return open_with(Database::Access::Read);
  } catch (const StoreError& error) {
    if (error.fault() == Fault::Damaged || error.fault() == Fault::Newer || error.fault() == Fault::Busy) throw;
    return open_with(Database::Access::Frozen);
  }
}

Store Store::in_memory() {
  Database database("", Database::Access::Memory);
  migrate(database);
  return Store(std::move(database));
}

std::size_t Store::salvage(const fs::path& damaged_file) {
  std::optional<Store> damaged;
  std::int64_t last = 0;
  std::vector<std::string> sections;
  const bool opened = survives([&] {
    Database database(damaged_file, Database::Access::Read);
    database.leave_untouched(true);
    if (is_up_to_date(database)) damaged = Store(std::move(database));
  });
  if (!opened || !damaged) return 0;
  Database& old = damaged->database_;
  if (!survives([&] { last = old.number("SELECT seq FROM sqlite_sequence"); })) {
    survives([&] { last = old.number("SELECT max(id) FROM games"); });
  }
  survives([&] {
    for (Rows row = old.query("SELECT DISTINCT section FROM settings"); row.next();) sections.push_back(row.text(0));
  });

  // Games are asked for one by one, so that a bad page costs only the games on it.
  constexpr std::int64_t kMostGames = 5'000'000;
  std::size_t saved = 0;
  Transaction transaction(database_);
  for (std::int64_t id = 1; id <= std::min(last, kMostGames); ++id) {
    std::optional<StoredGame> game;
    if (!survives([&] { game = damaged->find(GameNumber{id}); }) || !game) continue;
    restore(*game);
    ++saved;
  }
  for (const std::string& section : sections) {
    Options values;
    if (survives([&] { values = damaged->settings(section); })) set_settings(section, values);
  }
  transaction.commit();
  return saved;
}

}  // namespace parlour::store
