#include "services/leaderboard/stored_file.hpp"

#include "core/base/text.hpp"
#include "platform/files.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::leaderboard {
namespace {

std::optional<StoredFile> open_column(services::Database& database, std::string_view column,
                                      std::string_view row, const std::string& key) {
  // xmin changes with each write to a row, so slices of two versions are never joined.
  const auto found = database.query(fmt::format("SELECT length({}), xmin {}", column, row), key);
  if (found.empty()) {
    return std::nullopt;
  }
  const std::string select_slice = fmt::format(
      "SELECT substring({} FROM $2::integer FOR $3::integer) {} AND xmin::text = $4", column, row);
  const auto read = [&database, select_slice, key, version = found.front().text(1)](
                        std::size_t offset, std::size_t count) {
    const auto slice = database.query(select_slice, key, offset + 1, count, version);
    if (slice.empty()) {
      throw services::Refusal(services::Reason::unavailable,
                              "The file changed while it was being read. Try again.");
    }
    return slice.front().blob(0);
  };
  return StoredFile{{static_cast<std::size_t>(found.front().big_integer(0)), read},
                    found.front().text(1)};
}

}  // namespace

StoredFile open_package(services::Database& database, const std::string& hash) {
  std::optional<StoredFile> file =
      open_column(database, "package", "FROM tracks WHERE hash = $1", hash);
  if (!file) {
    throw services::Refusal(services::Reason::not_found,
                            "This server has no track with the hash \"{}\".", excerpt(hash));
  }
  return std::move(*file);
}

std::optional<StoredFile> open_recording(services::Database& database, const std::string& race_id) {
  return open_column(database, "recording", "FROM recordings WHERE race_id = $1", race_id);
}

void insert_recording(services::Transaction& transaction, const std::string& race_id,
                      ByteView recording) {
  constexpr std::size_t slice_bytes = 4 * mebibyte;
  if (recording.size() <= slice_bytes) {
    transaction.query("INSERT INTO recordings (race_id, recording) VALUES ($1, $2)", race_id,
                      services::Blob{recording});
    return;
  }
  // Appending to the row itself would write all of it again for each slice.
  transaction.run_script(
      "CREATE TEMPORARY TABLE slices (start bigint, bytes bytea) ON COMMIT DROP");
  for (std::size_t start = 0; start < recording.size(); start += slice_bytes) {
    transaction.query("INSERT INTO slices VALUES ($1, $2)", start,
                      services::Blob{recording.substr(start, slice_bytes)});
  }
  transaction.query(R"(
      INSERT INTO recordings (race_id, recording)
      SELECT $1, string_agg(bytes, '' ORDER BY start) FROM slices)",
                    race_id);
}

Bytes read_whole(const StoredFile& file, std::size_t spare) {
  Bytes whole;
  whole.reserve(file.size + spare);
  replay::append_slice(whole, file, 0, file.size);
  return whole;
}

}  // namespace hairpin::leaderboard
