#pragma once

// The database as one file, in pg_dump's custom format. It holds all that lasts: accounts, tracks,
// results, replays and leaderboards.

#include <filesystem>
#include <functional>
#include <string>

namespace hairpin::stack {

/// Writes a consistent snapshot, while the server runs on. An existing file is replaced only by a
/// complete backup.
void back_up(const std::string& database_url, const std::filesystem::path& file);

/// Restores and migrates in one transaction. Throws Error, with nothing changed, if that fails or
/// if the database holds players or races already.
void restore(const std::string& database_url, const std::filesystem::path& file);

/// Calls `use` with the URL of the private database in a data folder, which is started for the
/// purpose unless a stack is running there. Throws Error if one is and it must not be.
void with_database(const std::filesystem::path& data, bool may_be_running,
                   const std::function<void(const std::string&)>& use);

}  // namespace hairpin::stack
