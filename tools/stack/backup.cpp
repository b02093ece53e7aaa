#include "tools/stack/backup.hpp"

#include <fstream>

#include "core/base/address.hpp"
#include "core/base/digest.hpp"
#include "platform/files.hpp"
#include "services/common/migrations.hpp"
#include "tools/stack/backup_script.hpp"
#include "tools/stack/ports.hpp"
#include "tools/stack/stores.hpp"
#include "tools/stack/supervisor.hpp"

namespace hairpin::stack {
namespace {

/// A file that is removed unless it has been renamed.
struct Temporary {
  explicit Temporary(std::filesystem::path name) : path(std::move(name)) {
    write_file(path, "", Readers::owner);
  }
  Temporary(const Temporary&) = delete;
  Temporary& operator=(const Temporary&) = delete;
  ~Temporary() {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
  }

  std::filesystem::path path;
};

std::filesystem::path temporary_log_name() {
  return std::filesystem::temp_directory_path() / ("hairpin-" + to_hex(secure_random(8)));
}

Command postgres_tool(const std::string& name, const Temporary& log,
                      std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {postgres_client(name), "--no-owner", "--no-privileges"});
  return {name, std::move(arguments), {}, log.path, {}, {}};
}

/// The password goes in the environment, since arguments are visible to every user.
void add_database(Command& command, std::string url) {
  const std::size_t user = url.find("://");
  const std::size_t at = url.find('@');
  const std::size_t colon = user == std::string::npos ? user : url.find(':', user + 3);
  if (at != std::string::npos && colon < at) {
    command.environment["PGPASSWORD"] =
        percent_decode(url.substr(colon + 1, at - colon - 1)).value_or("");
    url.erase(colon, at - colon);
  }
  command.arguments.insert(
      command.arguments.end(),
      {"--no-password", "--dbname=" + services::with_connection_defaults(url)});
}

bool has_our_schema(services::Transaction& transaction) {
  return !transaction.query("SELECT to_regclass('schema_migrations')").front().text(0).empty();
}

/// Drops the tables that a server made on its first start. Throws Error if there is anything more.
void clear_unused(services::Transaction& transaction) {
  const bool is_ours = has_our_schema(transaction);
  if (is_ours) {
    transaction.run_script("LOCK TABLE players, races IN SHARE MODE");
  }
  if (!transaction
           .query(is_ours ? "SELECT FROM players UNION ALL SELECT FROM races LIMIT 1"
                          : "SELECT FROM pg_tables WHERE schemaname = 'public'")
           .empty()) {
    throw Error(
        "That database is in use, and nothing has been changed. Restore into a new data folder "
        "or database.");
  }
  if (is_ours) {
    transaction.run_script("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
  }
}

std::string running_database(const std::filesystem::path& data) {
  std::ifstream lock_file(data / "postgres/postmaster.pid");
  std::string port;
  for (int line = 0; line < 4; ++line) {
    std::getline(lock_file, port);
  }
  if (!lock_file) {
    throw Error("The database in {} is not up just now. Try again in a moment.", data.string());
  }
  return postgres_url(read_secrets(data).postgres, std::stoi(port));
}

}  // namespace

void back_up(const std::string& database_url, const std::filesystem::path& file) {
  const Temporary unfinished(scratch_name_beside(absolute(file)));
  const Temporary log(temporary_log_name());
  Command pg_dump =
      postgres_tool("pg_dump", log, {"--format=custom", "--file=" + unfinished.path.string()});
  add_database(pg_dump, database_url);
  run_to_end(pg_dump);
  std::filesystem::rename(unfinished.path, file);
}

void restore(const std::string& database_url, const std::filesystem::path& file) {
  std::string start(5, '\0');
  if (!std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start)) ||
      start != "PGDMP") {
    throw Error("{} is not a backup that can be read. `hairpin backup` makes one.", file.string());
  }
  const Temporary log(temporary_log_name());
  services::Database(database_url).transact([&](services::Transaction& transaction) {
    transaction.lift_time_limit();
    clear_unused(transaction);
    run_backup_script(postgres_tool("pg_restore", log, {"--file=-", absolute(file)}), transaction);
    if (!has_our_schema(transaction)) {
      throw Error("{} is a backup of something other than Hairpin.", file.string());
    }
    services::Schema().migrate(transaction);
    transaction.run_script("ANALYZE");
  });
}

void with_database(const std::filesystem::path& data, bool may_be_running,
                   const std::function<void(const std::string&)>& use) {
  if (may_be_running && is_running(data)) {
    use(running_database(data));
    return;
  }
  const DataFolder folder(data);
  const Store postgres =
      prepare_postgres(folder, folder.secrets().postgres, pick_port("127.0.0.1", Protocol::tcp));
  Supervisor supervisor;
  supervisor.start(postgres.command);
  if (!supervisor.wait_until([&] { services::Database(postgres.url).query("SELECT 1"); })) {
    throw Error("Stopped, with nothing changed.");
  }
  use(postgres.url);
}

}  // namespace hairpin::stack
