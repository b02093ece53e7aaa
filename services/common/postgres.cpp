#include "services/common/postgres.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <iomanip>
#include <sstream>

#include <fcntl.h>
#include <pqxx/pqxx>
#include <pqxx/tablewriter>

#include "core/base/digest.hpp"
#include "platform/descriptor.hpp"
#include "services/common/connection_limit.hpp"
#include "services/common/connection_pool.hpp"
#include "services/common/refusal.hpp"
#include "services/common/socket_watchdog.hpp"

namespace hairpin::services {
namespace {

constexpr std::chrono::milliseconds default_statement_limit = std::chrono::seconds(30);
/// The time limit for BEGIN and ROLLBACK, which a working server answers at once.
constexpr std::chrono::milliseconds prompt_answer_limit = std::chrono::seconds(5);

std::string_view first_line(std::string_view message) {
  return message.substr(0, message.find('\n'));
}

/// Whether a failure comes from the server's state and may pass, even if libpq still thinks that it
/// is connected.
bool is_outage(const pqxx::failure& failure) {
  const auto* refusal = dynamic_cast<const pqxx::sql_error*>(&failure);
  if (refusal == nullptr) {
    return dynamic_cast<const pqxx::broken_connection*>(&failure) != nullptr;
  }
  // These codes mean: disconnected, stopping or starting, read-only, out of disk, out of memory,
  // and a failing disk.
  return std::ranges::any_of(
      std::array{"08", "57P", "25006", "53100", "53200", "58030"},
      [&](const char* code) { return refusal->sqlstate().starts_with(code); });
}

}  // namespace

/// A connection that sends BEGIN and COMMIT itself. libpqxx's own transactions reconnect unasked,
/// to a socket that the watchdog would not know.
struct Transaction::Connection {
  Connection(const std::string& url, SocketWatchdog& watcher) : link(url), watchdog(watcher) {
    const pqxx::result setting = execute(
        "SELECT setting, source <> 'default' FROM pg_settings WHERE name = 'statement_timeout'");
    if (setting.at(0).at(1).as<bool>()) {
      statement_limit = std::chrono::milliseconds(setting.at(0).at(0).as<int>());
    }
  }

  /// Makes one call to libpqxx, and cuts the socket if it takes longer than `patience`.
  template <class Call>
  std::invoke_result_t<Call> watched(const Call& call) {
    if (!link.is_open()) {
      throw pqxx::broken_connection();
    }
    const SocketWatchdog::Watch watch(watchdog, socket.get(), patience);
    return call();
  }

  pqxx::result execute(const std::string& sql) {
    return watched([&] { return session.exec(sql); });
  }

  /// The limit is set for each transaction, since PgBouncer refuses `options` and shares sessions.
  void begin() {
    patience = prompt_answer_limit;
    execute(fmt::format("BEGIN; SET LOCAL statement_timeout = {}", statement_limit.count()));
    patience = statement_limit * 3 / 2;  // A server that works cancels the statement first.
  }

  /// Returns false if the connection can no longer be used.
  bool roll_back() {
    try {
      patience = prompt_answer_limit;
      execute("ROLLBACK");
      return true;
    } catch (const std::exception&) {
      return false;
    }
  }

  pqxx::connection link;
  pqxx::quiet_errorhandler no_notices{link};
  pqxx::nontransaction session{link};
  SocketWatchdog& watchdog;
  /// A duplicate of libpq's descriptor. libpq closes its own on a failure, and that number may then
  /// belong to another socket.
  Descriptor socket{::fcntl(link.sock(), F_DUPFD_CLOEXEC, 0)};
  /// Zero means no limit.
  std::chrono::milliseconds statement_limit = default_statement_limit;
  std::chrono::milliseconds patience = prompt_answer_limit;  ///< Zero means no limit.
};

struct Database::Pool {
  using Connection = Transaction::Connection;

  Pool(const std::string& given_url, int connections, std::chrono::milliseconds longest_wait)
      : url(with_connection_defaults(given_url)),
        limit(connections, longest_wait),
        idle(connections) {}

  /// Returns a connection with a new transaction. BEGIN also shows whether an idle connection is
  /// still alive.
  std::unique_ptr<Connection> begin() {
    if (std::unique_ptr<Connection> connection = idle.take()) {
      try {
        connection->begin();
        return connection;
      } catch (const pqxx::failure&) {
        idle.close_idle();
      }
    }
    auto connection = std::make_unique<Connection>(url, watchdog);
    connection->begin();
    return connection;
  }

  void abandon(std::unique_ptr<Connection> connection) {
    if (connection && connection->roll_back()) {
      idle.give_back(std::move(connection));
    }
  }

  std::string url;
  SocketWatchdog watchdog;
  ConnectionLimit limit;
  ConnectionPool<Connection> idle;
  std::atomic<std::chrono::steady_clock::time_point> writable_until{};
};

std::string Row::blob(int column) const {
  return from_hex(std::string_view(text(column)).substr(2));
}

std::vector<int> Row::integers(int column) const {
  std::vector<int> values;
  std::istringstream array(text(column));
  char punctuation = 0;
  for (int value = 0; array >> punctuation >> value;) {
    values.push_back(value);
  }
  return values;
}

std::string Transaction::as_parameter(const Blob& blob) {
  return "\\x" + to_hex(blob.bytes);
}

std::string Transaction::as_parameter(const std::vector<std::string>& array) {
  std::ostringstream literal;
  for (const std::string& element : array) {
    literal << (&element == array.data() ? "" : ",") << std::quoted(element);
  }
  return "{" + literal.str() + "}";
}

std::vector<Row> Transaction::run(const std::string& sql,
                                  const std::vector<std::string>& parameters) {
  std::vector<Row> rows;
  const pqxx::result result = connection_.watched([&] {
    return connection_.session.exec_params(sql, pqxx::prepare::make_dynamic_params(parameters));
  });
  for (const auto& row : result) {
    std::vector<std::string> cells;
    for (const auto& cell : row) {
      cells.emplace_back(cell.c_str(), cell.size());
    }
    rows.emplace_back(std::move(cells));
  }
  return rows;
}

void Transaction::run_script(const std::string& sql) {
  connection_.execute(sql);
}

void Transaction::copy_into(const std::string& target,
                            const std::function<bool(std::string&)>& next_row) {
  connection_.watched([&] {
// In libpqxx 6, only this older class takes rows that are already in COPY's format.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    pqxx::tablewriter writer(connection_.session, target);
#pragma GCC diagnostic pop
    for (std::string row; next_row(row);) {
      writer.write_raw_line(row + "\n");
    }
    writer.complete();
  });
}

void Transaction::lift_time_limit() {
  connection_.execute("SET LOCAL statement_timeout = 0");
  connection_.patience = {};
}

std::string with_connection_defaults(const std::string& url) {
  // Of two values for a key libpq takes the later, so these go first.
  std::string defaults =
      "connect_timeout=5 keepalives_idle=10 keepalives_interval=5 keepalives_count=3 "
      "tcp_user_timeout=25000";
  if (!url.starts_with("postgresql://") && !url.starts_with("postgres://")) {
    const bool is_only_a_name = !url.empty() && url.find('=') == std::string::npos;
    return is_only_a_name ? url : defaults + " " + url;
  }
  std::ranges::replace(defaults, ' ', '&');
  // libpq lets a password hold a question mark.
  const std::size_t after_password = url.find_first_of("@/", url.find("://") + 3);
  const bool has_user = after_password != std::string::npos && url[after_password] == '@';
  const std::size_t query = url.find('?', has_user ? after_password : 0);
  const std::string given = query == std::string::npos ? "" : url.substr(query + 1);
  return url.substr(0, query) + "?" + defaults + (given.empty() ? "" : "&" + given);
}

Database::Database(const std::string& url, int connections, std::chrono::milliseconds longest_wait)
    : pool_(std::make_unique<Pool>(url, connections, longest_wait)) {}

Database::~Database() = default;

void Database::transact(const std::function<void(Transaction&)>& body) {
  const ConnectionLimit::Place place(pool_->limit);
  std::unique_ptr<Transaction::Connection> connection;
  try {
    connection = pool_->begin();
    Transaction transaction(*connection);
    body(transaction);
    connection->execute("COMMIT");
  } catch (const pqxx::failure& failure) {
    const bool is_connected = connection && connection->link.is_open();
    if (is_connected && !is_outage(failure)) {
      pool_->abandon(std::move(connection));
      throw Error("PostgreSQL refused a statement: {}", first_line(failure.what()));
    }
    pool_->idle.close_idle();
    throw Refusal(Reason::unavailable, "PostgreSQL cannot be {}: {}",
                  is_connected ? "used" : "reached", first_line(failure.what()));
  } catch (...) {
    pool_->abandon(std::move(connection));
    throw;
  }
  pool_->idle.give_back(std::move(connection));
}

void Database::check_writable() {
  const auto now = std::chrono::steady_clock::now();
  if (now < pool_->writable_until.load()) {
    return;
  }
  bool is_read_only = false;
  transact([&](Transaction& transaction) {
    is_read_only = transaction.query("SHOW transaction_read_only").front().text(0) == "on";
    // A small write would fit in existing pages even on a full disk. These rows need a new file.
    transaction.run_script(
        "SET LOCAL work_mem = '64kB'; SELECT count(*) FROM generate_series(1, 4000)");
  });
  if (is_read_only) {
    pool_->idle.close_idle();  // After a failover, a new connection may find the new primary.
    throw Refusal(Reason::unavailable, "PostgreSQL cannot be used: it is read-only.");
  }
  pool_->writable_until = now + std::chrono::seconds(2);
}

}  // namespace hairpin::services
