#include "services/common/postgres.hpp"

#include <iomanip>
#include <sstream>

#include <pqxx/pqxx>

#include "core/base/digest.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::services {
namespace {

std::string_view first_line(std::string_view message) {
  return message.substr(0, message.find('\n'));
}

/// The server is stopping or starting, or the connection has broken, whatever libpq has noticed so
/// far.
bool is_outage(const pqxx::failure& failure) {
  const auto* refusal = dynamic_cast<const pqxx::sql_error*>(&failure);
  return refusal != nullptr
             ? refusal->sqlstate().starts_with("57P") || refusal->sqlstate().starts_with("08")
             : dynamic_cast<const pqxx::broken_connection*>(&failure) != nullptr;
}

}  // namespace

struct Database::Connection {
  explicit Connection(const std::string& url) : link(url) {}

  pqxx::connection link;
  pqxx::quiet_errorhandler no_notices{link};
};

struct Transaction::Work {
  pqxx::work work;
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
  for (const auto& row :
       work_.work.exec_params(sql, pqxx::prepare::make_dynamic_params(parameters))) {
    std::vector<std::string> cells;
    for (const auto& cell : row) {
      cells.emplace_back(cell.c_str(), cell.size());
    }
    rows.emplace_back(std::move(cells));
  }
  return rows;
}

void Transaction::run_script(const std::string& sql) {
  work_.work.exec(sql);
}

Database::Database(std::string url) : url_(std::move(url)) {}

Database::~Database() = default;

void Database::transact(const std::function<void(Transaction&)>& body) {
  for (;;) {
    std::unique_ptr<Connection> connection = pool_.take();
    const bool was_idle = connection != nullptr;
    try {
      if (!was_idle) {
        connection = std::make_unique<Connection>(url_);
      }
      {
        Transaction::Work work{pqxx::work(connection->link)};
        Transaction transaction(work);
        body(transaction);
        work.work.commit();
      }
      pool_.give_back(std::move(connection));
      return;
    } catch (const pqxx::failure& failure) {
      if (connection && connection->link.is_open() && !is_outage(failure)) {
        throw Error("PostgreSQL refused a statement: {}", first_line(failure.what()));
      }
      if (!was_idle) {
        throw Refusal(Reason::unavailable, "PostgreSQL cannot be reached: {}",
                      first_line(failure.what()));
      }
    }
  }
}

}  // namespace hairpin::services
