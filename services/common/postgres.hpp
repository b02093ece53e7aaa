#pragma once

// PostgreSQL, through libpqxx. Only postgres.cpp includes it, as its interface differs by version.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "services/common/connection_pool.hpp"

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
  std::vector<int> integers(int column) const;  ///< From an array.

 private:
  std::vector<std::string> cells_;
};

class Transaction {
 public:
  struct Work;
  explicit Transaction(Work& work) : work_(work) {}

  /// One statement, with $1, $2 and so on. A vector of strings is sent as an array.
  std::vector<Row> query(const std::string& sql, const auto&... parameters) {
    return run(sql, {as_parameter(parameters)...});
  }

  /// Several statements, with no parameters.
  void run_script(const std::string& sql);

 private:
  static std::string as_parameter(const Blob& blob);
  static std::string as_parameter(const std::vector<std::string>& array);
  static std::string as_parameter(const auto& value) { return fmt::format("{}", value); }
  std::vector<Row> run(const std::string& sql, const std::vector<std::string>& parameters);

  Work& work_;
};

/// Safe to share between threads. It connects when first used, and again after any break.
class Database {
 public:
  explicit Database(std::string url);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  /// Commits unless `body` throws. `body` runs a second time if its connection proves to have been
  /// dead. Throws Refusal if the database cannot be reached, and Error if it rejects a statement.
  void transact(const std::function<void(Transaction&)>& body);

  /// A transaction of one statement.
  std::vector<Row> query(const std::string& sql, const auto&... parameters) {
    std::vector<Row> rows;
    transact([&](Transaction& transaction) { rows = transaction.query(sql, parameters...); });
    return rows;
  }

 private:
  struct Connection;

  std::string url_;
  ConnectionPool<Connection> pool_;
};

}  // namespace hairpin::services
