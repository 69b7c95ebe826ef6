#include "store/database.hpp"

#include <sqlite3.h>

#include <system_error>
#include <thread>

#include "base/system_reason.hpp"
#include "system/native.hpp"

namespace parlour::store {
namespace {

[[noreturn]] void fail(sqlite3* handle, int code) {
  const std::error_code cause(sqlite3_system_errno(handle), std::system_category());
  const int kind = code & 0xFF;
  const bool from_system = kind == SQLITE_IOERR || kind == SQLITE_CANTOPEN;
  if (kind == SQLITE_CORRUPT || kind == SQLITE_NOTADB) throw StoreError::damaged();
  if (kind == SQLITE_BUSY) throw StoreError(Fault::Busy, tr("another program has locked the database"));
  if (kind == SQLITE_FULL || (from_system && native::out_of_room(cause))) {
    throw StoreError(Fault::Full, tr("the disk is full"));
  }
  // SQLite does not always keep the system's reason for a failed write.
  if (code == SQLITE_IOERR_WRITE || code == SQLITE_IOERR_SHMSIZE || code == SQLITE_IOERR_TRUNCATE) {
    throw StoreError(Fault::Full, tr("the disk is full, or failing"));
  }
  if (kind == SQLITE_READONLY || kind == SQLITE_PERM ||
      (from_system && (cause == std::errc::permission_denied || cause == std::errc::read_only_file_system))) {
    throw StoreError::read_only();
  }
  const Phrase detail = from_system && cause ? system_reason(cause).capitalised() : sqlite3_errmsg(handle);
  throw StoreError(Fault::Other, tr("the database cannot be used ({1})", detail));
}

/// An immutable file's log is ignored. One that has a log is read without locks, with the log's index in memory.
std::string frozen_uri(const std::string& path) {
  std::string uri = "file:";
  for (const char c : path) uri += c == '%' ? "%25" : c == '?' ? "%3F" : c == '#' ? "%23" : std::string{c};
  std::error_code ignored;
  if (!std::filesystem::exists(path + "-wal", ignored)) return uri + "?immutable=1";
  return uri + "?vfs=" + sqlite3_vfs_find(nullptr)->zName + "-none";
}

}  // namespace

void Rows::Reset::operator()(sqlite3_stmt* statement) const {
  sqlite3_reset(statement);
  sqlite3_clear_bindings(statement);
}

bool Rows::next() {
  const int code = sqlite3_step(statement_.get());
  database_->check(code);
  return code == SQLITE_ROW;
}

std::int64_t Rows::integer(int column) const { return sqlite3_column_int64(statement_.get(), column); }

bool Rows::is_null(int column) const { return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL; }

std::string Rows::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return bytes ? std::string(bytes, sqlite3_column_bytes(statement_.get(), column)) : std::string();
}

void Rows::bind_integer(std::int64_t number) {
  database_->check(sqlite3_bind_int64(statement_.get(), ++bound_, number));
}

void Rows::bind(std::string_view text) {
  const char* const bytes = text.empty() ? "" : text.data();  // A null pointer would bind NULL.
  database_->check(sqlite3_bind_text64(statement_.get(), ++bound_, bytes, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(const Rows& row) {
  for (int column = 0; column < sqlite3_column_count(row.statement_.get()); ++column) {
    database_->check(
        sqlite3_bind_value(statement_.get(), ++bound_, sqlite3_column_value(row.statement_.get(), column)));
  }
}

void Database::Close::operator()(sqlite3* handle) const { sqlite3_close_v2(handle); }
void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::filesystem::path& file, Access access, const Patience& patience)
    : access_(access), waiting_(std::make_unique<Waiting>(Waiting{patience})) {
  // A reader may write too, so that it can tidy the log away.
  int flags = access == Access::Frozen ? SQLITE_OPEN_READONLY | SQLITE_OPEN_URI : SQLITE_OPEN_READWRITE;
  if (access == Access::Write || access == Access::Memory) flags |= SQLITE_OPEN_CREATE;
  const std::string path = file.string();
  const std::string name = access == Access::Memory ? ":memory:" : access == Access::Frozen ? frozen_uri(path) : path;
  sqlite3* handle = nullptr;
  const int code = sqlite3_open_v2(name.c_str(), &handle, flags | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(handle);
  check(code);
  sqlite3_extended_result_codes(handle, 1);
  const auto wait = [](void* state, int tries) -> int {
    Waiting& waiting = *static_cast<Waiting*>(state);
    const auto now = std::chrono::steady_clock::now();
    if (tries == 0) waiting.since = now;
    if (waiting.patience.stop.stop_requested() || now - waiting.since >= waiting.patience.time) return 0;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));  // Short, to slip in between an import's batches.
    return 1;
  };
  sqlite3_busy_handler(handle, wait, waiting_.get());
  sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);
  if (access != Access::Frozen) return;
  leave_untouched(true);
  run_script("PRAGMA locking_mode = EXCLUSIVE");
}

void Database::check(int code) {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  if (!scars_ || (code & 0xFF) == SQLITE_BUSY) fail(handle_.get(), code);
  ++*scars_;
}

void Database::meet_damage() { check(SQLITE_CORRUPT); }

sqlite3_stmt* Database::compiled(const char* sql) {
  auto& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* fresh = nullptr;
    check(sqlite3_prepare_v3(handle_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &fresh, nullptr));
    statement.reset(fresh);
  }
  return statement.get();
}

void Database::run_script(const std::string& sql) {
  check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::last_row() const { return sqlite3_last_insert_rowid(handle_.get()); }

bool Database::in_transaction() const { return sqlite3_get_autocommit(handle_.get()) == 0; }

bool Database::has_moved() const {
  int moved = 0;
  return sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved) == SQLITE_OK && moved != 0;
}

void Database::leave_untouched(bool on) {
  sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on ? 1 : 0, nullptr);
}

bool Database::fold_log() {
  set_patience({.time = {}});
  int logged = 0;
  int folded = 0;
  // The log is emptied if it can be: a backup that is put back after a crash must not meet it.
  const int code = sqlite3_wal_checkpoint_v2(handle_.get(), "main", SQLITE_CHECKPOINT_TRUNCATE, &logged, &folded);
  return code == SQLITE_OK || (code == SQLITE_BUSY && logged >= 0 && folded == logged);
}

bool is_writable(const std::filesystem::path& folder) {
  sqlite3_vfs* const system = sqlite3_vfs_find(nullptr);
  int allowed = 0;
  return system->xAccess(system, folder.string().c_str(), SQLITE_ACCESS_READWRITE, &allowed) == SQLITE_OK &&
         allowed != 0;
}

Transaction::Transaction(Database& database, Kind kind) : database_(database), outermost_(!database.in_transaction()) {
  if (outermost_) database_.run(kind == Kind::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
  try {
    if (outermost_ && database_.in_transaction()) database_.run("ROLLBACK");
  } catch (const StoreError&) {
    // Nothing was committed, and SQLite rolls back when the connection closes.
  }
}

void Transaction::commit() {
  if (outermost_) database_.run("COMMIT");
}

}  // namespace parlour::store
