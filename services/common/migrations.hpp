#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/base/error.hpp"
#include "services/common/postgres.hpp"

namespace hairpin::services {

/// The database is not one that this release may touch, and waiting will not change that.
class ForeignSchema : public Error {
 public:
  using Error::Error;
};

/// The numbered SQL files of one release.
class Schema {
 public:
  /// Reads the migrations that were installed with this program.
  Schema();
  explicit Schema(const std::filesystem::path& folder);

  /// Applies the migrations that the database lacks, in one transaction, and returns their names.
  /// Several processes may call this at once. Throws ForeignSchema if the database has a migration
  /// from a later release, or one whose text differs.
  std::vector<std::string> migrate(Database& database) const;
  std::vector<std::string> migrate(Transaction& transaction) const;

  /// Throws Refusal unless the database is up, fully migrated and writable. Throws ForeignSchema as
  /// `migrate` does.
  void check(Database& database) const;

  /// The check for a service that is starting. It throws only ForeignSchema.
  void refuse_foreign(Database& database) const;

 private:
  struct Migration {
    std::string name;
    std::string sql;
    std::string checksum;
  };

  std::vector<Migration> missing_from(Transaction& transaction) const;

  std::vector<Migration> migrations_;
};

}  // namespace hairpin::services
