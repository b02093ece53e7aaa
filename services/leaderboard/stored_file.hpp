#pragma once

// Recordings and track packages, read from PostgreSQL in slices. PostgreSQL sends bytes as
// hexadecimal text, so a file that was read in one statement would take five times its size.

#include <optional>

#include "core/replay/file_source.hpp"
#include "services/common/postgres.hpp"

namespace hairpin::leaderboard {

/// A file in the database. It holds no connection between reads. A read throws Refusal if the file
/// has since been replaced or deleted.
struct StoredFile : replay::FileSource {
  std::string version = {};  ///< Changes whenever the file is written.
};

/// Throws Refusal if there is no such track.
StoredFile open_package(services::Database& database, const std::string& hash);

/// Returns nothing if there is no such race, or its replay has expired.
std::optional<StoredFile> open_recording(services::Database& database, const std::string& race_id);

/// Stores a race's recording. A long one is sent in slices.
void insert_recording(services::Transaction& transaction, const std::string& race_id,
                      ByteView recording);

/// `spare` is room to append that many bytes without a copy.
Bytes read_whole(const StoredFile& file, std::size_t spare = 0);

}  // namespace hairpin::leaderboard
