#include "services/common/migrations.hpp"

#include <algorithm>

#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "platform/files.hpp"
#include "platform/folders.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::services {

Schema::Schema() : Schema(share_folder() / "migrations") {}

Schema::Schema(const std::filesystem::path& folder) {
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".sql") {
      const std::string sql = decode_text(read_file(entry));  // So that line ends do not count.
      migrations_.push_back({entry.path().filename(), sql, to_hex(digest(sql))});
    }
  }
  std::ranges::sort(migrations_, {}, &Migration::name);
}

std::vector<Schema::Migration> Schema::missing_from(Transaction& transaction) const {
  std::vector<Migration> missing = migrations_;
  if (transaction.query("SELECT to_regclass('schema_migrations')").front().text(0).empty()) {
    return missing;
  }
  for (const Row& row : transaction.query("SELECT name, checksum FROM schema_migrations")) {
    const auto found = std::ranges::find(missing, row.text(0), &Migration::name);
    if (found == missing.end()) {
      throw ForeignSchema(
          "The database has the migration {}, from a later Hairpin. Update Hairpin.", row.text(0));
    }
    if (row.text(1) != found->checksum) {
      throw ForeignSchema(
          "The migration {} has been changed since it was applied. Put the original back.",
          found->name);
    }
    missing.erase(found);
  }
  return missing;
}

std::vector<std::string> Schema::migrate(Database& database) const {
  std::vector<std::string> applied;
  database.transact([&](Transaction& transaction) { applied = migrate(transaction); });
  return applied;
}

std::vector<std::string> Schema::migrate(Transaction& transaction) const {
  transaction.lift_time_limit();
  transaction.run_script(R"(
      SELECT pg_advisory_xact_lock(hashtext('hairpin migrations'));
      CREATE TABLE IF NOT EXISTS schema_migrations (
        name text PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now(), checksum text))");
  std::vector<std::string> applied;
  for (const Migration& migration : missing_from(transaction)) {
    transaction.run_script(migration.sql);
    transaction.query("INSERT INTO schema_migrations (name, checksum) VALUES ($1, $2)",
                      migration.name, migration.checksum);
    applied.push_back(migration.name);
  }
  return applied;
}

void Schema::check(Database& database) const {
  bool whole = false;
  database.transact([&](Transaction& transaction) { whole = missing_from(transaction).empty(); });
  if (!whole) {
    throw Refusal(Reason::unavailable, "The database is not up to date. Run `hairpin migrate`.");
  }
  database.check_writable();
}

void Schema::refuse_foreign(Database& database) const {
  try {
    check(database);
  } catch (const Refusal&) {
    // The database may yet come up, or be migrated. Until then, /readyz reports the problem.
  }
}

}  // namespace hairpin::services
