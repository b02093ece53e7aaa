#include "services/common/migrations.hpp"

#include <set>

#include "core/base/files.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::services {

std::vector<std::string> migrate(Database& database, const std::filesystem::path& folder) {
  std::set<std::string> known;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".sql") {
      known.insert(entry.path().filename());
    }
  }
  std::set<std::string> missing;
  database.transact([&](Transaction& transaction) {
    transaction.run_script(R"(
        SELECT pg_advisory_xact_lock(hashtext('hairpin migrations'));
        CREATE TABLE IF NOT EXISTS schema_migrations (
          name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now()))");
    missing = known;
    for (const Row& row : transaction.query("SELECT name FROM schema_migrations")) {
      if (missing.erase(row.text(0)) == 0) {
        throw Error("The database has the migration {}, from a later Hairpin. Update Hairpin.",
                    row.text(0));
      }
    }
    for (const std::string& name : missing) {
      transaction.run_script(read_file(folder / name));
      transaction.query("INSERT INTO schema_migrations (name) VALUES ($1)", name);
    }
  });
  return {missing.begin(), missing.end()};
}

void check_migrated(Database& database, const std::string& table) {
  if (database.query("SELECT to_regclass($1)", table).front().text(0).empty()) {
    throw Refusal(Reason::unavailable, "The database is not up to date. Run `hairpin migrate`.");
  }
}

}  // namespace hairpin::services
