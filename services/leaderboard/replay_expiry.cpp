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

/// Whether a check that is still to come may need a row of `races`. That is its own check, or that
/// of a quicker lap by one of its players: if that one fails, this race's lap is their best again.
constexpr std::string_view awaits_a_check = R"((
    races.verification = 'pending' OR
    (races.verification = 'cannot_check' AND EXISTS (
      SELECT FROM laps WHERE laps.race_id = races.id AND withheld AND NOT struck UNION ALL
      SELECT FROM race_results WHERE race_id = races.id AND rating_before IS NOT NULL)) OR
    EXISTS (
      SELECT FROM laps JOIN best_laps AS quicker USING (player_id, board_id)
                       JOIN races AS later ON later.id = quicker.race_id
      WHERE laps.race_id = races.id AND later.verification = 'pending')))";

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
  database.maintain(fmt::format(R"(
      DELETE FROM ghosts USING races WHERE races.id = ghosts.race_id AND NOT {} AND NOT EXISTS (
        SELECT FROM best_laps JOIN race_results USING (race_id, player_id)
        WHERE (race_id, racer, lap_number(best_laps, race_results)) = (ghosts.race_id, ghosts.racer, ghosts.lap)))",
                                awaits_a_check));
}

/// A time that has yet to be checked pushes no other out of the top.
std::vector<Row> expired_races_outside_the_top(Database& database, std::int64_t before_ms) {
  return database.maintain(fmt::format(R"(
      SELECT id FROM recordings JOIN races ON id = race_id WHERE finished_at_ms < $1 AND NOT {}
      EXCEPT
      SELECT race_id FROM boards, LATERAL (
        SELECT race_id FROM best_laps
        WHERE board_id = boards.id AND race_id NOT IN (SELECT id FROM races WHERE verification = 'pending')
        ORDER BY time_ms, set_at_ms, player_id LIMIT $2
      ) AS top)",
                                       awaits_a_check),
                           before_ms, top_places);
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
      SELECT FROM best_laps WHERE race_id = $1 AND rank_of(best_laps) <= $2 + (
        SELECT count(*) FROM races JOIN best_laps AS unchecked ON unchecked.race_id = races.id
        WHERE verification = 'pending' AND unchecked.board_id = best_laps.board_id))",
                                                          awaits_a_check),
                                              race_id, top_places);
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
