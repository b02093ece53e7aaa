#include "services/leaderboard/laps.hpp"

#include <chrono>
#include <set>

#include "core/base/text.hpp"
#include "services/common/refusal.hpp"

namespace hairpin::leaderboard {
namespace {

constexpr int places_verified = 10;

/// Changes to one track's leaderboards take turns, since they all update the same few counts.
void lock_leaderboards_of(services::Transaction& transaction, const std::string& track_hash) {
  transaction.query("SELECT pg_advisory_xact_lock(hashtext($1))", track_hash);
}

void refresh_best(services::Transaction& transaction, const std::string& player_id,
                  int leaderboard_id) {
  constexpr std::string_view best = R"(
      FROM laps WHERE (player_id, board_id) = ($1, $2) AND NOT struck ORDER BY time_ms, set_at_ms LIMIT 1)";
  transaction.query(fmt::format(R"(
      DELETE FROM best_laps
      WHERE (player_id, board_id) = ($1, $2) AND race_id IS DISTINCT FROM (SELECT race_id {}))",
                                best),
                    player_id, leaderboard_id);
  transaction.query(fmt::format(R"(
      INSERT INTO best_laps SELECT player_id, board_id, race_id, time_ms, score, assists, set_at_ms {}
      ON CONFLICT DO NOTHING)",
                                best),
                    player_id, leaderboard_id);
}

void ask_for_checks(services::Transaction& transaction, int leaderboard_id) {
  transaction.query(R"(
      UPDATE races SET verification = 'pending' WHERE verification = 'unchecked' AND id = ANY (ARRAY(
        SELECT race_id FROM best_laps WHERE board_id = $1 ORDER BY time_ms, set_at_ms, player_id LIMIT $2)))",
                    leaderboard_id, places_verified);
}

/// Each row of `leaderboards` has a leaderboard's id and its track's hash. The rows must be sorted
/// by hash, which is the order of locking.
void refresh_leaderboards(services::Transaction& transaction, const std::string& player_id,
                          const std::vector<services::Row>& leaderboards) {
  for (const services::Row& row : leaderboards) {
    lock_leaderboards_of(transaction, row.text(1));
    refresh_best(transaction, player_id, row.integer(0));
    ask_for_checks(transaction, row.integer(0));
  }
}

int leaderboard_for(services::Transaction& transaction, const v1::RaceRecord& race,
                    const std::string& car, const std::string& season) {
  return transaction
      .query(R"(
      WITH found AS (
        SELECT id FROM boards WHERE (track_hash, event, physics_version, car, season) = ($1, $2, $3, $4, $5)
      ), made AS (
        INSERT INTO boards (track_hash, event, physics_version, car, season)
        SELECT $1, $2, $3, $4, $5 WHERE NOT EXISTS (TABLE found) RETURNING id)
      TABLE found UNION ALL TABLE made)",
             race.track_hash(), race.event(), race.physics_version(), car, season)
      .front()
      .integer(0);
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
          *leaderboards.insert(leaderboard_for(transaction, race, lap.car(), season)).first;
      transaction.query(R"(
          INSERT INTO laps (player_id, board_id, race_id, time_ms, assists, set_at_ms, score)
          VALUES ($1, $2, $3, $4, $5, $6, $7))",
                        lap.player_id(), leaderboard_id, race.id(),
                        sort_key(lap.time_ms(), lap.score()), lap.assists(), race.finished_at_ms(),
                        lap.score());
      refresh_best(transaction, lap.player_id(), leaderboard_id);
    }
  }
  for (const int leaderboard_id : leaderboards) {
    ask_for_checks(transaction, leaderboard_id);
  }
}

void strike_lap(services::Database& database, const v1::StrikeLapRequest& request) {
  database.transact([&](services::Transaction& transaction) {
    const auto leaderboards =
        transaction.query(R"(
        UPDATE laps SET struck = $3 FROM boards WHERE id = board_id AND (race_id, player_id) = ($1, $2)
        RETURNING id, track_hash)",
                          request.race_id(), request.player_id(), !request.restore());
    if (leaderboards.empty()) {
      throw services::Refusal(services::Reason::not_found,
                              "That player has no ranked lap in a race \"{}\".",
                              excerpt(request.race_id()));
    }
    refresh_leaderboards(transaction, request.player_id(), leaderboards);
  });
}

void remove_laps(services::Transaction& transaction, const std::string& player_id) {
  refresh_leaderboards(transaction, player_id,
                       transaction.query(R"(
      WITH gone AS (DELETE FROM laps WHERE player_id = $1 RETURNING board_id)
      SELECT id, track_hash FROM boards WHERE id IN (TABLE gone) ORDER BY track_hash)",
                                         player_id));
}

}  // namespace hairpin::leaderboard
