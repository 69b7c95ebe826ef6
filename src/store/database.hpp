// A thin owner of SQLite's handles. Every value reaches SQL as a bound parameter.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/errors.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace parlour::store {

enum class Fault : std::uint8_t { Damaged, Newer, Full, ReadOnly, Busy, Other };

/// Its text is a clause for a person, such as "the disk is full".
class StoreError : public InputError {
 public:
  StoreError(Fault fault, const Phrase& cause) : InputError(cause), fault_(fault) {}
  [[nodiscard]] static StoreError damaged() { return {Fault::Damaged, tr("the database is damaged")}; }
  [[nodiscard]] static StoreError read_only() { return {Fault::ReadOnly, tr("the data folder is read-only")}; }
  [[nodiscard]] Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

/// How long to wait for another program's lock.
struct Patience {
  std::chrono::milliseconds time{5000};
  std::stop_token stop{};
};

class Database;

/// The answer to a query, a row at a time. It holds a read lock until it is destroyed.
class Rows {
 public:
  Rows(Database& database, sqlite3_stmt* statement) : database_(&database), statement_(statement) {}

  /// Moves to the next row, which the first call makes the first.
  [[nodiscard]] bool next();
  template <class Value = std::int64_t>
  [[nodiscard]] Value number(int column) const {
    return static_cast<Value>(integer(column));
  }
  [[nodiscard]] bool is_null(int column) const;
  [[nodiscard]] std::string text(int column) const;

  /// Each fills the next parameter.
  template <class Value>
  requires std::is_integral_v<Value> || std::is_enum_v<Value>
  void bind(Value number) { bind_integer(static_cast<std::int64_t>(number)); }
  template <class Value>
  void bind(const std::optional<Value>& value) {
    if (value) return bind(*value);
    ++bound_;  // It stays NULL.
  }
  void bind(std::string_view text);
  /// Fills one for each column of the other query's row.
  void bind(const Rows& row);

 private:
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  [[nodiscard]] std::int64_t integer(int column) const;
  void bind_integer(std::int64_t number);

  Database* database_;
  std::unique_ptr<sqlite3_stmt, Reset> statement_;
  int bound_ = 0;
};

/// For one thread at a time. Everything throws StoreError.
class Database {
 public:
  enum class Access : std::uint8_t {
    Write,
    Read,
    Frozen,  ///< Takes no locks and makes no files: the only way to read in a folder that cannot be written.
    Memory,
  };

  Database(const std::filesystem::path& file, Access access, const Patience& patience = {});

  /// `sql` is a literal: it is compiled once, and known again by its address.
  template <class... Values>
  [[nodiscard]] Rows query(const char* sql, const Values&... values) {
    Rows rows(*this, compiled(sql));
    (rows.bind(values), ...);
    return rows;
  }

  template <class... Values>
  void run(const char* sql, const Values&... values) {
    for (Rows rows = query(sql, values...); rows.next();) continue;
  }

  /// The first column of the first row, or zero.
  template <class... Values>
  [[nodiscard]] std::int64_t number(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.number(0) : 0;
  }

  void run_script(const std::string& sql);
  [[nodiscard]] std::int64_t last_row() const;
  [[nodiscard]] bool in_transaction() const;
  void set_patience(const Patience& patience) { waiting_->patience = patience; }
  /// Whether the file has been renamed or deleted since it was opened.
  [[nodiscard]] bool has_moved() const;
  /// Whether it sees what others write.
  [[nodiscard]] bool is_live() const { return access_ == Access::Write || access_ == Access::Read; }
  /// Closing a database folds its log into it, unless this is on.
  void leave_untouched(bool on);
  /// Copies the log into the file itself. False where a reader is still in the way, or the disk refuses.
  bool fold_log();

  /// From now on a query ends quietly where it meets damage, and `scars` counts it.
  void forgive_damage() { scars_ = 0; }
  [[nodiscard]] std::optional<int> scars() const { return scars_; }
  /// For a value that makes no sense. Throws, unless damage is forgiven.
  void meet_damage();
  /// Does nothing for SQLite's codes of success.
  void check(int code);

 private:
  struct Close {
    void operator()(sqlite3* handle) const;
    void operator()(sqlite3_stmt* statement) const;
  };
  struct Waiting {
    Patience patience;
    std::chrono::steady_clock::time_point since{};
  };

  [[nodiscard]] sqlite3_stmt* compiled(const char* sql);

  Access access_;
  std::optional<int> scars_;
  std::unique_ptr<Waiting> waiting_;
  std::unique_ptr<sqlite3, Close> handle_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

/// Whether this user may make files in the folder.
[[nodiscard]] bool is_writable(const std::filesystem::path& folder);

/// Rolls back unless committed. Inside another transaction it does nothing.
class Transaction {
 public:
  enum class Kind : std::uint8_t { Read, Write };

  explicit Transaction(Database& database, Kind kind = Kind::Write);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  void commit();

 private:
  Database& database_;
  bool outermost_;
};

}  // namespace parlour::store
