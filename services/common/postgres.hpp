#pragma once

// PostgreSQL, through libpqxx. Only postgres.cpp includes it, as its interface differs by version.

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <fmt/core.h>

namespace hairpin::services {

/// Marks a parameter as binary. Sent as text, it would be cut at its first zero byte.
struct Blob {
  std::string_view bytes;
};

/// One row, with a null read as empty.
class Row {
 public:
  explicit Row(std::vector<std::string> cells) : cells_(std::move(cells)) {}

  const std::string& text(int column) const { return cells_.at(column); }
  int integer(int column) const { return std::stoi(text(column)); }
  std::int64_t big_integer(int column) const { return std::stoll(text(column)); }
  double real(int column) const { return std::stod(text(column)); }
  bool boolean(int column) const { return text(column) == "t"; }
  std::string blob(int column) const;
  std::vector<int> integers(int column) const;  ///< Reads an array column.

 private:
  std::vector<std::string> cells_;
};

class Transaction {
 public:
  struct Connection;
  explicit Transaction(Connection& connection) : connection_(connection) {}

  /// Runs one statement, with parameters $1, $2 and so on. A vector of strings is sent as an array.
  std::vector<Row> query(const std::string& sql, const auto&... parameters) {
    return run(sql, {as_parameter(parameters)...});
  }

  /// Runs several statements that have no parameters.
  void run_script(const std::string& sql);

  /// Adds rows to `target`, a table and perhaps its columns in brackets. `next_row` gives each as a
  /// line of COPY's text format, and returns false when there are no more.
  void copy_into(const std::string& target, const std::function<bool(std::string&)>& next_row);

  /// Lets the transaction's remaining statements take as long as they need.
  void lift_time_limit();

 private:
  static std::string as_parameter(const Blob& blob);
  static std::string as_parameter(const std::vector<std::string>& array);
  static std::string as_parameter(const auto& value) { return fmt::format("{}", value); }
  std::vector<Row> run(const std::string& sql, const std::vector<std::string>& parameters);

  Connection& connection_;
};

/// A URL, or libpq's "key=value" form, with timeouts and keepalives wherever it gives none. libpq's
/// own defaults wait a quarter of an hour for a server that has gone without a word.
std::string with_connection_defaults(const std::string& url);

inline constexpr int default_database_connections = 10;

/// A pool of connections to PostgreSQL, safe to share between threads. It connects when first used,
/// and again after any break. A statement may take 30 s, unless the URL, the role or the server
/// sets `statement_timeout`.
class Database {
 public:
  /// It opens at most `connections`, which is 2 or more. A caller waits `longest_wait` for one.
  explicit Database(const std::string& url, int connections = default_database_connections,
                    std::chrono::milliseconds longest_wait = std::chrono::seconds(4));
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  /// Runs `body` at most once, and commits unless it throws. Throws Error if the database rejects a
  /// statement, and Refusal if it is busy, full, read-only or out of reach. If the connection broke
  /// during the commit, the change may have been made all the same.
  void transact(const std::function<void(Transaction&)>& body);

  /// Runs one statement in a transaction of its own.
  std::vector<Row> query(const std::string& sql, const auto&... parameters) {
    std::vector<Row> rows;
    transact([&](Transaction& transaction) { rows = transaction.query(sql, parameters...); });
    return rows;
  }

  /// Like `query`, but with no time limit. It is for upkeep whose work grows with the database.
  std::vector<Row> maintain(const std::string& sql, const auto&... parameters) {
    std::vector<Row> rows;
    transact([&](Transaction& transaction) {
      transaction.lift_time_limit();
      rows = transaction.query(sql, parameters...);
    });
    return rows;
  }

  /// Throws Refusal if the database is read-only or its disk is full. A success is remembered for
  /// two seconds.
  void check_writable();

 private:
  struct Pool;

  std::unique_ptr<Pool> pool_;
};

}  // namespace hairpin::services
