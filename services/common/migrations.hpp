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
  /// By default, those that came with this program.
  Schema();
  explicit Schema(const std::filesystem::path& folder);

  /// Applies those that the database lacks, all or none, and returns their names. Any number may
  /// try at once. Throws ForeignSchema if the database has a migration from a later release, or
  /// another text of one of these.
  std::vector<std::string> migrate(Database& database) const;
  std::vector<std::string> migrate(Transaction& transaction) const;

  /// Throws Refusal unless the database is up, has them all and can be written to, and
  /// ForeignSchema as `migrate` does.
  void check(Database& database) const;

  /// For a service that is starting: throws only ForeignSchema.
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
