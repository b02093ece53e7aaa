#include "services/leaderboard/safety_ratings.hpp"

#include "core/competition/safety.hpp"
#include "core/race/incident.hpp"

namespace hairpin::leaderboard {

void count_toward_safety(services::Transaction& transaction, const std::string& race_id) {
  transaction.query(R"(
      UPDATE contenders AS own SET corners = result.corners, incident_points = result.incident_points
      FROM race_results AS result
      WHERE own.race_id = $1 AND (result.race_id, result.racer) = ($1, own.racer)
        AND result.corners + result.incident_points > 0 AND EXISTS (
          SELECT FROM contenders AS rival JOIN race_results AS theirs USING (race_id, racer)
          WHERE race_id = $1 AND racer <> own.racer AND theirs.corners + theirs.incident_points > 0
            AND (rival.party = own.party) IS NOT TRUE))",
                    race_id);
}

void charge_decisions_to_safety(services::Transaction& transaction, const std::string& race_id) {
  transaction.query(R"(
      UPDATE contenders AS own SET incident_points = result.incident_points + $2 * (
        SELECT count(*) FROM decisions WHERE (race_id, racer) = ($1, own.racer) AND undone_at_ms IS NULL)
      FROM race_results AS result
      WHERE own.race_id = $1 AND (result.race_id, result.racer) = ($1, own.racer) AND own.corners IS NOT NULL)",
                    race_id, race::most_incident_points);
}

std::vector<v1::SafetyRating> safety_of(services::Transaction& transaction,
                                        const std::vector<std::string>& player_ids) {
  // Earlier races than these have next to no weight.
  constexpr int latest_races = 200;
  std::vector<v1::SafetyRating> ratings(player_ids.size());
  std::vector<std::vector<competition::SafetyRecord>> records(player_ids.size());
  for (const services::Row& row : transaction.query(R"(
      SELECT place - 1, corners, incident_points
      FROM unnest($1::text[]) WITH ORDINALITY AS asked (player, place), LATERAL (
        SELECT id, corners, incident_points FROM contenders WHERE player_id = player AND corners IS NOT NULL
        ORDER BY id DESC LIMIT $2) AS latest
      ORDER BY id)",
                                                    player_ids, latest_races)) {
    records.at(row.integer(0)).push_back({row.integer(1), row.integer(2)});
    v1::SafetyRating& rating = ratings.at(row.integer(0));
    rating.set_corners(rating.corners() + row.integer(1));
    rating.set_incident_points(rating.incident_points() + row.integer(2));
  }
  for (std::size_t i = 0; i < ratings.size(); ++i) {
    ratings[i].set_rating(competition::safety_rating(records[i]));
  }
  return ratings;
}

}  // namespace hairpin::leaderboard
