#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "services/common/postgres.hpp"

namespace hairpin::services {

/// Applies the numbered SQL files in `folder` that the database lacks, all or none, and returns
/// their names. Throws Error if the database has been migrated by a later release.
std::vector<std::string> migrate(Database& database, const std::filesystem::path& folder);

/// Throws Refusal unless the database is up and has `table`.
void check_migrated(Database& database, const std::string& table);

}  // namespace hairpin::services
