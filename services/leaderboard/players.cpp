#include "services/leaderboard/players.hpp"

#include "services/leaderboard/laps.hpp"
#include "services/leaderboard/leaderboards.hpp"
#include "services/leaderboard/league_members.hpp"
#include "services/leaderboard/protests.hpp"
#include "services/leaderboard/races.hpp"
#include "services/leaderboard/ratings.hpp"
#include "services/leaderboard/reports.hpp"
#include "services/leaderboard/safety_ratings.hpp"

namespace hairpin::leaderboard {
namespace {

/// Deletes a deleted player's ghosts, and the recordings of their races that have no player left.
/// The check of such a race is called off, since it would fail for want of a replay.
void delete_own_recordings(services::Transaction& transaction, const std::string& player_id) {
  transaction.query(R"(
      DELETE FROM ghosts WHERE (race_id, racer) IN (SELECT race_id, racer FROM race_results WHERE player_id = $1))",
                    player_id);
  transaction.query(R"(
      WITH gone AS (
        DELETE FROM recordings
        WHERE race_id IN (SELECT race_id FROM race_results WHERE player_id = $1) AND NOT EXISTS (
          SELECT FROM race_results JOIN racers USING (player_id)
          WHERE race_id = recordings.race_id AND racers.name IS NOT NULL)
        RETURNING race_id)
      UPDATE races SET verification = 'unchecked' WHERE id IN (TABLE gone) AND verification = 'pending')",
                    player_id);
}

}  // namespace

v1::GetProfileResponse read_profile(services::Database& database, const std::string& player_id,
                                    const std::string& viewer_id) {
  v1::GetProfileResponse profile;
  database.transact([&](services::Transaction& transaction) {
    profile.Clear();
    const services::Row counts = transaction
                                     .query(R"(
        SELECT count(*), count(*) FILTER (WHERE coalesce(racer = decided_winner, position = 1 AND finished) AND EXISTS (
          SELECT FROM race_results AS rival WHERE rival.race_id = own.race_id AND rival.position = 2))
        FROM race_results AS own JOIN races ON id = race_id
        WHERE player_id = $1 AND status IS DISTINCT FROM 'dns' AND session = 'race')",
                                            player_id)
                                     .front();
    profile.set_races(counts.big_integer(0));
    profile.set_wins(counts.big_integer(1));
    *profile.mutable_safety() = safety_of(transaction, {player_id}).front();
    for (v1::RatedPlayer& rating : ratings_of(transaction, player_id)) {
      *profile.add_ratings() = std::move(rating);
    }
    for (v1::PersonalBest& best : personal_bests(transaction, player_id, viewer_id)) {
      *profile.add_bests() = std::move(best);
    }
    for (const services::Row& row :
         transaction.query(fmt::format(R"(
        SELECT CASE WHEN {} THEN race_id END, mode, finished_at_ms, rating_after
        FROM (SELECT race_id, rating_after FROM race_results WHERE player_id = $1 AND rating_after IS NOT NULL
              ORDER BY finished_at_ms DESC LIMIT 500) AS latest
             JOIN races ON id = race_id ORDER BY finished_at_ms)",
                                       is_visible_to("latest.race_id", "$2")),
                           player_id, viewer_id)) {
      v1::RatingPoint& point = *profile.add_history();
      point.set_race_id(row.text(0));
      point.set_mode(row.text(1));
      point.set_at_ms(row.big_integer(2));
      point.set_shown(row.real(3));
    }
  });
  return profile;
}

std::int64_t earnings_of(services::Database& database, const std::string& player_id) {
  return database
      .query("SELECT coalesce(sum(coins), 0) FROM race_results WHERE player_id = $1 AND coins > 0",
             player_id)
      .front()
      .big_integer(0);
}

void update_player(services::Database& database, const v1::UpdatePlayerRequest& request) {
  const std::string& id = request.player_id();
  database.transact([&](services::Transaction& transaction) {
    transaction.query(R"(
        INSERT INTO racers VALUES ($1, nullif($2, '')) ON CONFLICT (player_id)
        DO UPDATE SET name = excluded.name WHERE racers.name IS NOT NULL)",
                      id, request.deleted() ? "" : request.name());
    if (!request.deleted()) {
      return;
    }
    remove_laps(transaction, id);
    remove_from_reports(transaction, id);
    leave_all_leagues(transaction, id);
    transaction.query("UPDATE publications SET named_at = now() WHERE player_id = $1", id);
    transaction.query("DELETE FROM track_names WHERE author_id = $1", id);
    transaction.query("DELETE FROM ratings WHERE player_id = $1", id);
    // The rows stay, since their rivals' ratings may have to be worked out from them again.
    transaction.query("UPDATE contenders SET player_id = NULL WHERE player_id = $1", id);
    forget_stewarding_of(transaction, id);
    delete_own_recordings(transaction, id);
    // A trigger queues the recordings that other players share, to have this name taken out.
    transaction.query(R"(
        UPDATE race_results SET name = '', alias = NULL, rating_before = NULL, rating_after = NULL
        WHERE player_id = $1)",
                      id);
  });
}

}  // namespace hairpin::leaderboard
