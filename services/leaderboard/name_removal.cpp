#include "services/leaderboard/name_removal.hpp"

#include "core/competition/player_name.hpp"
#include "core/replay/names.hpp"
#include "services/common/logging.hpp"

namespace hairpin::leaderboard {
namespace {

using services::Row;
using services::Transaction;

replay::Names deleted_names(Transaction& transaction, const std::string& race_id) {
  replay::Names names;
  for (const Row& row : transaction.query("SELECT racer FROM race_results WHERE race_id = $1 AND "
                                          "player_id IS NOT NULL AND name = ''",
                                          race_id)) {
    names[row.integer(0)] = competition::deleted_player_name;
  }
  return names;
}

/// Throws Error, with nothing changed, if the recording is damaged.
void rewrite_recording(Transaction& transaction, const std::string& race_id) {
  // The lock comes before the names are read, so the last of two replicas has the later names.
  const auto locked = transaction.query(
      "SELECT length(recording) FROM recordings WHERE race_id = $1 FOR UPDATE", race_id);
  if (locked.empty()) {
    return;
  }
  const auto read = [&](std::size_t offset, std::size_t count) {
    return transaction
        .query(R"(
        SELECT substring(recording FROM $2::integer FOR $3::integer) FROM recordings WHERE race_id = $1)",
               race_id, offset + 1, count)
        .front()
        .blob(0);
  };
  const replay::FileSource recording{static_cast<std::size_t>(locked.front().big_integer(0)), read};
  // PostgreSQL does the splicing, so that a long recording is never in this process's memory.
  for (const replay::Patch& patch :
       replay::renaming_patches(recording, deleted_names(transaction, race_id))) {
    transaction.query(R"(
        UPDATE recordings SET recording = overlay(recording PLACING $2::bytea FROM $3::integer FOR $4::integer)
        WHERE race_id = $1)",
                      race_id, services::Blob{patch.bytes}, patch.offset + 1, patch.size);
  }
}

}  // namespace

bool remove_names_from_one(services::Database& database) {
  bool found = false;
  database.transact([&](Transaction& transaction) {
    const auto due = transaction.query(R"(
        SELECT id, race_id FROM name_removals WHERE due_at <= now()
        ORDER BY due_at LIMIT 1 FOR UPDATE SKIP LOCKED)");
    found = !due.empty();
    if (!found) {
      return;
    }
    const Row& removal = due.front();
    transaction.lift_time_limit();
    try {
      rewrite_recording(transaction, removal.text(1));
      transaction.query("DELETE FROM name_removals WHERE id = $1", removal.text(0));
    } catch (const Error& damage) {
      services::log_race(removal.text(1))
          .error("A deleted player's name cannot be taken out of its replay: {}", damage.what());
      transaction.query("UPDATE name_removals SET due_at = now() + interval '1 day' WHERE id = $1",
                        removal.text(0));
    }
  });
  return found;
}

}  // namespace hairpin::leaderboard
