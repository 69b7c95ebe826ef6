#include "store/opening.hpp"

#include <system_error>
#include <thread>

#include "base/system_reason.hpp"
#include "store/schema.hpp"
#include "store/transfer.hpp"
#include "system/calendar.hpp"

namespace parlour::store {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr auto kReaderPatience = 500ms;

fs::path with_ending(fs::path file, const std::string& ending) { return file += ending; }

fs::path unused_name(const fs::path& file, const std::string& ending) {
  std::error_code ignored;
  for (int number = 1;; ++number) {
    fs::path name = with_ending(file, ending + std::to_string(number));
    if (!fs::exists(name, ignored)) return name;
  }
}

/// A file that is deleted unless it is kept, so that none is found half made.
class Draft {
 public:
  /// A copy of `database`, which is as private as `beside`.
  Draft(Database& database, const fs::path& beside) : Draft(database, beside, beside) {}
  Draft(Database& database, const fs::path& beside, const fs::path& as_private_as)
      : Draft(with_ending(beside, ".draft-" + std::to_string(stamp_now().time_since_epoch().count()))) {
    database.run("VACUUM INTO ?", file_.string());
    std::error_code ignored;
    fs::permissions(file_, fs::status(as_private_as, ignored).permissions() | fs::perms::owner_write, ignored);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    if (!kept_) fs::remove(file_, ignored);
  }

  void rename(const fs::path& name) {
    std::error_code error;
    fs::rename(file_, name, error);
    if (error) throw StoreError(Fault::Other, tr("the database cannot be used ({1})", system_reason(error)));
    file_ = name;
  }
  void keep() { kept_ = true; }

 private:
  explicit Draft(fs::path file) : file_(std::move(file)) {}

  fs::path file_;
  bool kept_ = false;
};

/// Only its owner may enter what is made, as the XDG specification says.
void make_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::is_directory(folder, error)) return;
  if (!fs::exists(folder.parent_path(), error) && folder.has_relative_path()) make_folder(folder.parent_path());
  if (fs::create_directory(folder, error)) return fs::permissions(folder, fs::perms::owner_all, error);
  if (!error) return;
  throw StoreError(error == std::errc::no_space_on_device ? Fault::Full : Fault::ReadOnly,
                   tr("the data folder cannot be made ({1})", system_reason(error)));
}

bool has_log(const fs::path& file) {
  std::error_code missing;
  return fs::file_size(with_ending(file, "-wal"), missing) > 0 && !missing;
}

/// A log that was there before must not be folded into a file that turns out to be damaged, or not ours to change.
int checked_version(Database& database, const fs::path& file) {
  std::error_code ignored;
  const bool logged = has_log(file);
  database.leave_untouched(logged);
  const int version = schema_version(database);
  // SQLite takes the missing end of a last page for zeros.
  if (!logged && version > 0 && fs::file_size(file, ignored) % database.number("PRAGMA page_size") != 0) {
    throw StoreError::damaged();
  }
  database.leave_untouched(version < kSchemaVersion && logged);
  return version;
}

/// SQLite does not wait for the lock that this takes, and two windows may be making the database at once.
void use_write_ahead_log(Database& database, const Patience& patience) {
  for (const auto start = std::chrono::steady_clock::now();; std::this_thread::sleep_for(5ms)) {
    try {
      return database.run("PRAGMA journal_mode = WAL");
    } catch (const StoreError& error) {
      const bool waited = patience.stop.stop_requested() || std::chrono::steady_clock::now() - start > patience.time;
      if (error.fault() != Fault::Busy || waited) throw;
    }
  }
}

void bring_up_to_date(Database& database, const fs::path& file) {
  Transaction transaction(database);
  const int version = schema_version(database);  // Again, under the lock: another window may have done it meanwhile.
  if (version == 0) create_tables(database);
  if (version == 0 || version == kSchemaVersion) return transaction.commit();
  Database old(file, Database::Access::Read);  // It sees nothing of the transaction.
  Draft copy(old, file);
  copy.rename(unused_name(file, ".before-upgrade-"));
  database.run_script(
      "DROP TABLE games; DROP TABLE options; DROP TABLE seats; DROP TABLE tallies; DROP TABLE settings");
  transfer(old, version, database);
  transaction.commit();
  copy.keep();
  try {
    database.run("VACUUM");  // It brings the schema's own pages to the front, where a cut does not reach them.
  } catch (const StoreError&) {
    return;
  }
}

/// `first_look` is the first to touch the file, and so finds out whether this folder lets a reader take its locks.
Database reading(const fs::path& file, const std::function<void(Database&)>& first_look) {
  const auto open_with = [&](Database::Access access) {
    Database database(file, access, {kReaderPatience});
    first_look(database);
    return database;
  };
  try {
    return open_with(Database::Access::Read);
  } catch (const StoreError& error) {
    if (error.fault() == Fault::Damaged || error.fault() == Fault::Newer || error.fault() == Fault::Busy) throw;
    return open_with(Database::Access::Frozen);
  }
}

struct Rescued {
  Database database{"", Database::Access::Memory};
  std::size_t games = 0;
};

Rescued rescue(const fs::path& file) {
  Rescued rescued;
  try {
    int version = 0;
    Database old = reading(file, [&](Database& database) {
      database.leave_untouched(has_log(file));
      database.run_script("PRAGMA writable_schema = ON");  // Or SQLite refuses a file that has been cut short.
      version = schema_version(database);
    });
    old.forgive_damage();
    rescued.games = transfer(old, version, rescued.database);
  } catch (const StoreError& error) {
    if (error.fault() != Fault::Damaged) throw;
    create_tables(rescued.database);
  }
  return rescued;
}

/// The log goes first: left behind, it would be taken for the next database's.
std::error_code rename_with_log(const fs::path& file, const fs::path& name) {
  std::error_code error;
  for (const char* const ending : {"-wal", "-shm", "-journal", ""})
    fs::rename(with_ending(file, ending), with_ending(name, ending), error);
  return error;
}

/// The damaged file stays in place until its successor is whole, so that a crash or a full disk only puts this off.
Phrase set_aside(const fs::path& folder) {
  if (!is_writable(folder)) throw StoreError::read_only();
  const fs::path file = database_file(folder);
  std::optional<Database> watch(std::in_place, file, Database::Access::Read);
  Rescued rescued = rescue(file);
  Draft successor(rescued.database, file);
  if (watch->has_moved()) return {};  // Another window has seen to it.
  watch.reset();
  const fs::path aside = unused_name(file, ".damaged-");
  if (const std::error_code error = rename_with_log(file, aside)) {
    throw StoreError(Fault::Other, tr("the database is damaged, and cannot be set aside ({1})", system_reason(error)));
  }
  successor.rename(file);
  successor.keep();
  const std::string name = aside.filename().string();
  if (rescued.games == 0)
    return tr("The database was damaged, and was set aside as {1}; saving goes on in a new one", name);
  return trn("The database was damaged, and was set aside as {2}; {1} game recovered",
             "The database was damaged, and was set aside as {2}; {1} games recovered", rescued.games, name);
}

}  // namespace

fs::path database_file(const fs::path& folder) {
  std::error_code ignored;
  return fs::absolute(folder / "parlour.db", ignored);
}

Database open(const fs::path& folder, const Patience& patience) {
  const fs::path file = database_file(folder);
  make_folder(file.parent_path());
  if (!is_writable(folder)) throw StoreError::read_only();
  Database database(file, Database::Access::Write, patience);
  const int version = checked_version(database, file);
  use_write_ahead_log(database, patience);
  database.run_script("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -16000");
  if (version != kSchemaVersion) bring_up_to_date(database, file);
  database.leave_untouched(false);
  return database;
}

Database in_memory() {
  Database database("", Database::Access::Memory);
  create_tables(database);
  return database;
}

std::optional<Database> open_to_read(const fs::path& folder) {
  const fs::path file = database_file(folder);
  std::error_code ignored;
  if (!fs::exists(file, ignored)) return std::nullopt;
  int version = 0;
  Database found = reading(file, [&](Database& database) { version = checked_version(database, file); });
  if (version == 0) return std::nullopt;
  if (version == kSchemaVersion) return found;
  try {
    open(folder, {kReaderPatience}).fold_log();
    return Database(file, Database::Access::Read, {kReaderPatience});
  } catch (const StoreError&) {
    Database fresh("", Database::Access::Memory);
    const Transaction snapshot(found, Transaction::Kind::Read);
    transfer(found, schema_version(found), fresh);
    return fresh;
  }
}

std::size_t back_up(const fs::path& folder, const fs::path& file) {
  auto database = open_to_read(folder);
  if (!database) throw StoreError(Fault::Other, "nothing is stored there");
  std::error_code ignored;
  for (const char* const ending : {"", "-wal", "-shm"}) {
    if (fs::equivalent(file, with_ending(database_file(folder), ending), ignored))
      throw StoreError(Fault::Other, "that is the database itself");
  }
  Draft copy(*database, file, database_file(folder));
  copy.rename(file);
  copy.keep();
  return database->number("SELECT count(*) FROM games");
}

PutBack put_back(const fs::path& backup, const fs::path& folder) {
  std::error_code error;
  if (!fs::is_regular_file(backup, error)) throw StoreError(Fault::Other, "there is no such file");
  int version = 0;
  Database source =
      reading(fs::absolute(backup), [&](Database& database) { version = checked_version(database, backup); });
  if (version == 0 || source.number("SELECT quick_check = 'ok' FROM pragma_quick_check") == 0)
    throw StoreError::damaged();
  const fs::path file = database_file(folder);
  make_folder(file.parent_path());
  Draft successor(source, file, backup);
  PutBack done{static_cast<std::size_t>(source.number("SELECT count(*) FROM games"))};
  if (fs::exists(file, error)) error = rename_with_log(file, done.kept.emplace(unused_name(file, ".before-restore-")));
  if (error) throw StoreError(Fault::Other, tr("the database cannot be used ({1})", system_reason(error)));
  successor.rename(file);
  successor.keep();
  return done;
}

void Reader::use(const std::function<void(Database&)>& query) {
  try {
    if (!database_) database_ = open_to_read(folder_);
    if (database_) query(*database_);
  } catch (const StoreError& error) {
    if (error.fault() != Fault::Damaged) throw;
    Rescued rescued = rescue(database_file(folder_));
    if (rescued.games == 0) throw;
    notify_(trn("The database is damaged; {1} game can be read", "The database is damaged; {1} games can be read",
                rescued.games));
    query(database_.emplace(std::move(rescued.database)));
  }
}

Keeper::Keeper(std::optional<fs::path> folder, Notify notify)
    : folder_(std::move(folder)), notify_(std::move(notify)) {}

Keeper::~Keeper() {
  constexpr int kTries = 25;
  for (int tries = 1; !fold_log() && tries < kTries; ++tries) std::this_thread::sleep_for(10ms);
}

void Keeper::make_ready(const Patience& patience) {
  // Another window may have set the file aside already, and its successor is sound.
  if (database_ && database_->has_moved()) {
    database_.reset();
    damaged_ = false;
  }
  if (damaged_.exchange(false) && folder_) {
    // Windows renames no file that is open, and closing this one must write nothing to it.
    if (database_) database_->leave_untouched(true);
    database_.reset();
    if (const Phrase notice = set_aside(*folder_); !notice.empty()) notify_(notice);
  }
  if (!database_) database_ = folder_ ? open(*folder_, patience) : in_memory();
  database_->set_patience(patience);
}

void Keeper::use(const std::function<void(Database&)>& work, const Patience& patience) {
  const std::scoped_lock lock(mutex_);
  for (bool again = false;; again = true) {
    try {
      make_ready(patience);
      return work(*database_);
    } catch (const StoreError& error) {
      if (error.fault() != Fault::Damaged || again) throw;
      damaged_ = true;
    }
  }
}

bool Keeper::fold_log() {
  const std::scoped_lock lock(mutex_);
  return !database_ || damaged_ || database_->has_moved() || database_->fold_log();
}

}  // namespace parlour::store
