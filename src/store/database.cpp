#include "store/database.hpp"

#include <sqlite3.h>

#include <cerrno>
#include <system_error>
#include "base/system_reason.hpp"

namespace parlour::store {
namespace {

constexpr int kWriterPatienceMs = 5000;
constexpr int kReaderPatienceMs = 500;

[[noreturn]] void fail(sqlite3* handle, int code) {
  const int cause = sqlite3_system_errno(handle);
  const int kind = code & 0xFF;
  const bool from_system = kind == SQLITE_IOERR || kind == SQLITE_CANTOPEN;
  if (kind == SQLITE_CORRUPT || kind == SQLITE_NOTADB) throw StoreError(Fault::Damaged, tr("the database is damaged"));
  if (kind == SQLITE_BUSY) throw StoreError(Fault::Busy, tr("another program has locked the database"));
  if (kind == SQLITE_FULL || (from_system && (cause == ENOSPC || cause == EDQUOT || cause == EFBIG))) {
    throw StoreError(Fault::Full, tr("the disk is full"));
  }
  // SQLite does not always keep the system's reason for a failed write.
  if (code == SQLITE_IOERR_WRITE || code == SQLITE_IOERR_SHMSIZE || code == SQLITE_IOERR_TRUNCATE) {
    throw StoreError(Fault::Full, tr("the disk is full, or failing"));
  }
  if (kind == SQLITE_READONLY || kind == SQLITE_PERM || (from_system && (cause == EACCES || cause == EROFS))) {
    throw StoreError(Fault::ReadOnly, tr("the data folder is read-only"));
  }
  const Phrase detail = from_system && cause != 0 ? system_reason({cause, std::generic_category()}).capitalised()
                                                  : sqlite3_errmsg(handle);
  throw StoreError(Fault::Other, tr("the database cannot be used ({1})", detail));
}

void check(sqlite3* handle, int code) {
  if (code != SQLITE_OK) fail(handle, code);
}

std::string frozen_uri(const std::string& path) {
  std::string uri = "file:";
  for (const char c : path) uri += c == '%' ? "%25" : c == '?' ? "%3F" : c == '#' ? "%23" : std::string{c};
  return uri + "?immutable=1";
}

}  // namespace

void Rows::Reset::operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }

bool Rows::next() {
  const int code = sqlite3_step(statement_.get());
  if (code != SQLITE_ROW && code != SQLITE_DONE) fail(sqlite3_db_handle(statement_.get()), code);
  return code == SQLITE_ROW;
}

std::int64_t Rows::number(int column) const { return sqlite3_column_int64(statement_.get(), column); }

std::optional<std::int64_t> Rows::maybe_number(int column) const {
  if (sqlite3_column_type(statement_.get(), column) == SQLITE_NULL) return std::nullopt;
  return number(column);
}

std::string Rows::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return bytes ? std::string(bytes, sqlite3_column_bytes(statement_.get(), column)) : std::string();
}

void Rows::bind(int index, std::int64_t number) {
  check(sqlite3_db_handle(statement_.get()), sqlite3_bind_int64(statement_.get(), index, number));
}

void Rows::bind(int index, std::optional<std::int64_t> number) {
  if (number) return bind(index, *number);
  check(sqlite3_db_handle(statement_.get()), sqlite3_bind_null(statement_.get(), index));
}

void Rows::bind(int index, std::string_view text) {
  const char* const bytes = text.empty() ? "" : text.data();  // A null pointer would bind NULL.
  check(sqlite3_db_handle(statement_.get()),
        sqlite3_bind_text64(statement_.get(), index, bytes, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Database::Close::operator()(sqlite3* handle) const { sqlite3_close_v2(handle); }
void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::string& path, Access access) {
  const bool writes = access == Access::Write || access == Access::Memory;
  int flags = SQLITE_OPEN_NOMUTEX | (writes ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY);
  if (access == Access::Read) flags = SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_READWRITE;  // So that it can tidy the log away.
  if (access == Access::Frozen) flags |= SQLITE_OPEN_URI;
  const std::string name = access == Access::Memory ? ":memory:" : access == Access::Frozen ? frozen_uri(path) : path;
  sqlite3* handle = nullptr;
  const int code = sqlite3_open_v2(name.c_str(), &handle, flags, nullptr);
  handle_.reset(handle);
  check(handle, code);
  sqlite3_extended_result_codes(handle, 1);
  sqlite3_busy_timeout(handle, writes ? kWriterPatienceMs : kReaderPatienceMs);
}

sqlite3_stmt* Database::compiled(const char* sql) {
  auto& statement = statements_[sql];
  if (!statement) {
    sqlite3_stmt* fresh = nullptr;
    check(handle_.get(), sqlite3_prepare_v3(handle_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &fresh, nullptr));
    statement.reset(fresh);
  }
  return statement.get();
}

void Database::run_script(const std::string& sql) {
  check(handle_.get(), sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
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
