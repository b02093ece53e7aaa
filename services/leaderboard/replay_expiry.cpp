#include "services/leaderboard/replay_expiry.hpp"

#include <map>

#include "core/replay/lap_cut.hpp"
#include "services/common/clock.hpp"
#include "services/common/logging.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/laps.hpp"
#include "services/leaderboard/stored_file.hpp"

namespace hairpin::leaderboard {
namespace {

using services::Database;
using services::Row;
using services::Transaction;

constexpr int places_kept_whole = 100;

/// Whether a row of `races` waits for its check, or has laps that a later check may put back.
constexpr std::string_view awaits_a_check = R"((
    verification = 'pending' OR (verification = 'cannot_check' AND
      EXISTS (SELECT FROM laps WHERE laps.race_id = races.id AND withheld AND NOT struck))))";

/// The slot and the lap's number of each best lap in the race $1. The number is 0 if it is unknown.
constexpr const char* best_laps_of_race = R"(
    SELECT DISTINCT racer, coalesce(lap_number(best_laps, race_results), 0)
    FROM best_laps JOIN race_results USING (race_id, player_id) WHERE race_id = $1)";

/// Recordings by slot and lap.
using Ghosts = std::map<std::pair<int, int>, Bytes>;

int delete_unranked_recordings(Database& database, std::int64_t before_ms) {
  return database
      .maintain(fmt::format(R"(
      WITH gone AS (
        DELETE FROM recordings USING races
        WHERE id = race_id AND finished_at_ms < $1 AND NOT {}
          AND NOT EXISTS (SELECT FROM best_laps WHERE race_id = id)
        RETURNING 1)
      SELECT count(*) FROM gone)",
                            awaits_a_check),
                before_ms)
      .front()
      .integer(0);
}

void delete_beaten_ghosts(Database& database) {
  database.maintain(R"(
      DELETE FROM ghosts WHERE NOT EXISTS (
        SELECT FROM best_laps JOIN race_results USING (race_id, player_id)
        WHERE (race_id, racer, lap_number(best_laps, race_results)) = (ghosts.race_id, ghosts.racer, ghosts.lap)))");
}

std::vector<Row> expired_races_outside_the_top(Database& database, std::int64_t before_ms) {
  return database.maintain(fmt::format(R"(
      SELECT id FROM recordings JOIN races ON id = race_id WHERE finished_at_ms < $1 AND NOT {}
      EXCEPT
      SELECT race_id FROM boards, LATERAL (
        SELECT race_id FROM best_laps WHERE board_id = boards.id ORDER BY time_ms, set_at_ms, player_id LIMIT $2
      ) AS top)",
                                       awaits_a_check),
                           before_ms, places_kept_whole);
}

/// Throws Error if the recording is damaged, or lacks one of the laps.
Ghosts cut_ghosts(Database& database, const std::string& race_id, const StoredFile& recording) {
  Ghosts ghosts;
  const replay::Replay whole = replay::open_replay(recording, "It");
  for (const Row& row : database.query(best_laps_of_race, race_id)) {
    std::optional<Bytes> ghost = replay::cut_lap(whole, row.integer(0), row.integer(1));
    if (!ghost) {
      throw Error("It lacks the best lap of the racer from place {} on the grid.",
                  row.integer(0) + 1);
    }
    ghosts[{row.integer(0), row.integer(1)}] = std::move(*ghost);
  }
  return ghosts;
}

/// The leaderboards may have changed while the ghosts were being cut.
bool can_be_replaced(Transaction& transaction, const std::string& race_id, const Ghosts& ghosts) {
  lock_leaderboards_of_race(transaction, race_id);
  const auto needed_whole = transaction.query(fmt::format(R"(
      SELECT FROM races WHERE id = $1 AND {} UNION ALL
      SELECT FROM best_laps WHERE race_id = $1 AND rank_of(best_laps) <= $2)",
                                                          awaits_a_check),
                                              race_id, places_kept_whole);
  return needed_whole.empty() &&
         std::ranges::all_of(transaction.query(best_laps_of_race, race_id), [&](const Row& row) {
           return ghosts.contains({row.integer(0), row.integer(1)});
         });
}

bool replace_with_ghosts(Database& database, const std::string& race_id) {
  const std::optional<StoredFile> recording = open_recording(database, race_id);
  if (!recording) {
    return false;
  }
  const Ghosts ghosts = cut_ghosts(database, race_id, *recording);
  bool replaced = false;
  database.transact([&](Transaction& transaction) {
    replaced = can_be_replaced(transaction, race_id, ghosts) &&
               !transaction.query("DELETE FROM recordings WHERE race_id = $1 RETURNING 1", race_id)
                    .empty();
    if (!replaced) {
      return;
    }
    for (const auto& [lap, ghost] : ghosts) {
      transaction.query("INSERT INTO ghosts VALUES ($1, $2, $3, $4)", race_id, lap.first,
                        lap.second, services::Blob{ghost});
    }
  });
  return replaced;
}

}  // namespace

int expire_replays(Database& database, std::chrono::milliseconds age, const std::stop_token& stop) {
  const std::int64_t before_ms = services::unix_milliseconds() - age.count();
  int deleted = delete_unranked_recordings(database, before_ms);
  delete_beaten_ghosts(database);
  for (const Row& race : expired_races_outside_the_top(database, before_ms)) {
    if (stop.stop_requested()) {
      break;
    }
    try {
      deleted += replace_with_ghosts(database, race.text(0)) ? 1 : 0;
    } catch (const services::Refusal&) {
      throw;
    } catch (const Error& error) {
      services::log_race(race.text(0))
          .warn("Its replay is kept whole, since no ghost can be cut from it. {}", error.what());
    }
  }
  return deleted;
}

}  // namespace hairpin::leaderboard
