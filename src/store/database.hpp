// A thin owner of SQLite's handles. Every value reaches SQL as a bound parameter.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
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
  [[nodiscard]] Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

/// The answer to a query, a row at a time. It holds a read lock until it is destroyed.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}

  /// Moves to the next row, which the first call makes the first.
  [[nodiscard]] bool next();
  [[nodiscard]] std::int64_t number(int column) const;
  [[nodiscard]] std::optional<std::int64_t> maybe_number(int column) const;
  [[nodiscard]] std::string text(int column) const;

  void bind(int index, std::int64_t number);
  void bind(int index, std::optional<std::int64_t> number);
  void bind(int index, std::string_view text);

 private:
  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };
  std::unique_ptr<sqlite3_stmt, Reset> statement_;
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

  Database(const std::string& path, Access access);

  /// `sql` is a literal: it is compiled once, and known again by its address.
  template <class... Values>
  [[nodiscard]] Rows query(const char* sql, const Values&... values) {
    Rows rows(compiled(sql));
    [[maybe_unused]] int index = 0;
    (rows.bind(++index, values), ...);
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
  /// Whether the file has been renamed or deleted since it was opened.
  [[nodiscard]] bool has_moved() const;
  /// Closing a database folds its log into it, unless this is on.
  void leave_untouched(bool on);

 private:
  struct Close {
    void operator()(sqlite3* handle) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  [[nodiscard]] sqlite3_stmt* compiled(const char* sql);

  std::unique_ptr<sqlite3, Close> handle_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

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
