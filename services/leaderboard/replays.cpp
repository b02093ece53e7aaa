#include "services/leaderboard/replays.hpp"

#include "core/replay/container.hpp"
#include "services/common/clock.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/races.hpp"

namespace hairpin::leaderboard {

std::string load_replay(services::Database& database, const std::string& race_id) {
  const auto rows = database.query(R"(
      SELECT recording, package
      FROM recordings JOIN races ON id = race_id JOIN tracks ON hash = track_hash WHERE id = $1)",
                                   race_id);
  if (rows.empty()) {
    throw services::Refusal(services::Reason::not_found, "The replay of race {} is no longer kept.",
                            load_race(database, race_id).id());
  }
  return replay::with_track(rows.front().blob(0), rows.front().blob(1));
}

int expire_replays(services::Database& database, std::chrono::milliseconds age) {
  return database
      .query(R"(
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
