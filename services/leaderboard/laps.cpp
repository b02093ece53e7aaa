#include "services/leaderboard/laps.hpp"

#include <chrono>
#include <set>

#include "core/base/text.hpp"
#include "services/common/refusal.hpp"
#include "services/leaderboard/check_queue.hpp"

namespace hairpin::leaderboard {
namespace {

/// Changes to one track's leaderboards take turns, since they all update the same few counts.
void lock_leaderboards_of(services::Transaction& transaction, const std::string& track_hash) {
  transaction.query("SELECT pg_advisory_xact_lock(hashtext($1))", track_hash);
}

void refresh_best(services::Transaction& transaction, const std::string& player_id,
                  int leaderboard_id) {
  constexpr std::string_view best = R"(
      FROM laps WHERE (player_id, board_id) = ($1, $2) AND NOT struck AND NOT withheld AND NOT disqualified
      ORDER BY time_ms, set_at_ms LIMIT 1)";
  transaction.query(fmt::format(R"(
      DELETE FROM best_laps
      WHERE (player_id, board_id) = ($1, $2) AND race_id IS DISTINCT FROM (SELECT race_id {}))",
                                best),
                    player_id, leaderboard_id);
  transaction.query(fmt::format(R"(
      INSERT INTO best_laps SELECT player_id, board_id, race_id, time_ms, score, assists, set_at_ms, towed {}
      ON CONFLICT DO NOTHING)",
                                best),
                    player_id, leaderboard_id);
}

void check_top_first(services::Transaction& transaction, int leaderboard_id) {
  std::vector<std::string> races;
  for (const services::Row& row : transaction.query(
           "SELECT race_id FROM best_laps WHERE board_id = $1 ORDER BY time_ms, set_at_ms, "
           "player_id LIMIT $2",
           leaderboard_id, top_places)) {
    races.push_back(row.text(0));
  }
  queue_checks(transaction, races, CheckPriority::high);
}

/// Each row of `leaderboards` has a leaderboard's id and its track's hash. The rows must be sorted
/// by hash, which is the order of locking.
void refresh_leaderboards(services::Transaction& transaction, const std::string& player_id,
                          const std::vector<services::Row>& leaderboards) {
  for (const services::Row& row : leaderboards) {
    lock_leaderboards_of(transaction, row.text(1));
    refresh_best(transaction, player_id, row.integer(0));
    check_top_first(transaction, row.integer(0));
  }
}

/// Each row of `laps` has a player's id and a leaderboard's. The caller holds the leaderboards'
/// lock.
void refresh_changed_laps(services::Transaction& transaction,
                          const std::vector<services::Row>& laps) {
  std::set<int> leaderboards;
  for (const services::Row& row : laps) {
    refresh_best(transaction, row.text(0), row.integer(1));
    leaderboards.insert(row.integer(1));
  }
  for (const int leaderboard_id : leaderboards) {
    check_top_first(transaction, leaderboard_id);
  }
}

int leaderboard_for(services::Transaction& transaction, const v1::RaceRecord& race,
                    const v1::RankedLap& lap, const std::string& season) {
  return transaction
      .query(R"(
      WITH found AS (
        SELECT id FROM boards
        WHERE (track_hash, event, physics_version, car, season, car_hash, conditions) = ($1, $2, $3, $4, $5, $6, $7)
      ), made AS (
        INSERT INTO boards (track_hash, event, physics_version, car, season, car_hash, conditions)
        SELECT $1, $2, $3, $4, $5, $6, $7 WHERE NOT EXISTS (TABLE found) RETURNING id)
      TABLE found UNION ALL TABLE made)",
             race.track_hash(), race.event(), race.physics_version(), lap.car(), season,
             lap.car_hash(), lap.conditions())
      .front()
      .integer(0);
}

void refuse_disproved(services::Transaction& transaction, const std::string& race_id) {
  const auto disproved = transaction.query(R"(
      SELECT FROM laps JOIN races ON id = race_id WHERE id = $1 AND withheld AND verification = 'mismatch')",
                                           race_id);
  if (!disproved.empty()) {
    throw services::Refusal(services::Reason::conflict,
                            "Race {} does not match its replay, so its laps cannot return.",
                            race_id);
  }
}

}  // namespace

std::string season_at(std::int64_t unix_milliseconds) {
  using namespace std::chrono;
  const year_month_day date(floor<days>(sys_time<milliseconds>(milliseconds(unix_milliseconds))));
  return fmt::format("{}-Q{}", static_cast<int>(date.year()),
                     (static_cast<unsigned>(date.month()) + 2) / 3);
}

int sort_key(int time_ms, int score) {
  constexpr int ceiling = 1 << 24;
  return score > 0 ? std::max(ceiling - score, 1) : time_ms;
}

void enter_laps(services::Transaction& transaction, const v1::RaceRecord& race,
                const std::vector<v1::RankedLap>& laps) {
  lock_leaderboards_of(transaction, race.track_hash());
  std::set<int> leaderboards;
  for (const v1::RankedLap& lap : laps) {
    for (const std::string& season : {std::string(), season_at(race.finished_at_ms())}) {
      const int leaderboard_id =
          *leaderboards.insert(leaderboard_for(transaction, race, lap, season)).first;
      transaction.query(R"(
          INSERT INTO laps (player_id, board_id, race_id, time_ms, assists, set_at_ms, score, towed)
          VALUES ($1, $2, $3, $4, $5, $6, $7, $8))",
                        lap.player_id(), leaderboard_id, race.id(),
                        sort_key(lap.time_ms(), lap.score()), lap.assists(), race.finished_at_ms(),
                        lap.score(), lap.towed());
      refresh_best(transaction, lap.player_id(), leaderboard_id);
    }
  }
  // Any lap may come to stand in a top hundred after its replay has expired, so each is checked.
  if (!laps.empty()) {
    queue_checks(transaction, {race.id()}, CheckPriority::normal);
  }
  for (const int leaderboard_id : leaderboards) {
    check_top_first(transaction, leaderboard_id);
  }
}

void strike_lap(services::Database& database, const v1::StrikeLapRequest& request) {
  database.transact([&](services::Transaction& transaction) {
    lock_leaderboards_of_race(transaction, request.race_id());
    if (request.restore()) {
      refuse_disproved(transaction, request.race_id());
    }
    const auto leaderboards =
        transaction.query(R"(
        UPDATE laps SET struck = $3, withheld = withheld AND $3
        FROM boards WHERE id = board_id AND (race_id, player_id) = ($1, $2) RETURNING id, track_hash)",
                          request.race_id(), request.player_id(), !request.restore());
    if (leaderboards.empty()) {
      throw services::Refusal(services::Reason::not_found,
                              "That player has no ranked lap in a race \"{}\".",
                              excerpt(request.race_id()));
    }
    refresh_leaderboards(transaction, request.player_id(), leaderboards);
  });
}

void lock_leaderboards_of_race(services::Transaction& transaction, const std::string& race_id) {
  for (const services::Row& row :
       transaction.query("SELECT track_hash FROM races WHERE id = $1", race_id)) {
    lock_leaderboards_of(transaction, row.text(0));
  }
}

void set_laps_withheld(services::Transaction& transaction, const std::string& race_id,
                       bool withheld) {
  refresh_changed_laps(transaction, transaction.query(R"(
      UPDATE laps SET withheld = $2 WHERE race_id = $1 AND withheld <> $2 RETURNING player_id, board_id)",
                                                      race_id, withheld));
}

void set_laps_disqualified(services::Transaction& transaction, const std::string& race_id,
                           const std::vector<std::string>& player_ids) {
  refresh_changed_laps(transaction, transaction.query(R"(
      UPDATE laps SET disqualified = NOT disqualified WHERE race_id = $1 AND disqualified <> (player_id = ANY ($2))
      RETURNING player_id, board_id)",
                                                      race_id, player_ids));
}

void remove_laps(services::Transaction& transaction, const std::string& player_id) {
  refresh_leaderboards(transaction, player_id,
                       transaction.query(R"(
      WITH gone AS (DELETE FROM laps WHERE player_id = $1 RETURNING board_id)
      SELECT id, track_hash FROM boards WHERE id IN (TABLE gone) ORDER BY track_hash)",
                                         player_id));
}

}  // namespace hairpin::leaderboard
