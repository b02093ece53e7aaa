#include "services/leaderboard/replays.hpp"

#include "core/replay/container.hpp"
#include "services/common/clock.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/races.hpp"

namespace hairpin::leaderboard {

StoredReplay find_replay(services::Database& database, const std::string& race_id) {
  const auto races = database.query("SELECT track_hash, event FROM races WHERE id = $1", race_id);
  std::optional<StoredFile> recording = open_recording(database, race_id);
  if (races.empty() || !recording) {
    throw services::Refusal(services::Reason::not_found, "The replay of race {} is no longer kept.",
                            load_race(database, race_id).id());
  }
  const std::string& hash = races.front().text(0);
  return {race_id, hash, races.front().text(1), std::move(*recording),
          open_package(database, hash)};
}

Bytes read_with_track(const StoredReplay& stored) {
  const std::size_t track_chunk = stored.package.size + stored.package.size / 128 + 1024;
  return replay::with_track(read_whole(stored.recording, track_chunk), read_whole(stored.package));
}

int expire_replays(services::Database& database, std::chrono::milliseconds age) {
  return database
      .maintain(R"(
      WITH gone AS (
        DELETE FROM recordings USING races
        WHERE id = race_id AND finished_at_ms < $1 AND NOT EXISTS (SELECT FROM best_laps WHERE race_id = id)
        RETURNING 1)
      SELECT count(*) FROM gone)",
                services::unix_milliseconds() - age.count())
      .front()
      .integer(0);
}

}  // namespace hairpin::leaderboard
