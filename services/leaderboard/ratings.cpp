#include "services/leaderboard/ratings.hpp"

#include "core/competition/race_rating.hpp"
#include "core/race/mode.hpp"
#include "services/common/race_records.hpp"
#include "services/leaderboard/paging.hpp"

namespace hairpin::leaderboard {
namespace {

v1::Rating rating_from(const services::Row& row) {
  v1::Rating rating;
  rating.set_mu(row.real(0));
  rating.set_sigma(row.real(1));
  rating.set_races(row.integer(2));
  return rating;
}

constexpr std::string_view select_rated =
    "SELECT mu, sigma, races, name, mode FROM ratings JOIN racers USING (player_id)";

v1::RatedPlayer rated_player_from(const services::Row& row) {
  v1::RatedPlayer player;
  *player.mutable_rating() = rating_from(row);
  player.set_name(row.text(3));
  player.set_mode(row.text(4));
  return player;
}

race::Result result_of(const v1::Contender& contender, const v1::RaceRecord& race) {
  const auto result =
      std::ranges::find(race.results(), contender.player_id(),
                        [&](const v1::RacerResult& each) { return race.player_ids(each.slot()); });
  return result == race.results().end() ? race::Result() : services::from_message(*result);
}

}  // namespace

bool rate_race(services::Transaction& transaction, const v1::RaceRecord& race,
               const std::vector<v1::Contender>& contenders) {
  if (contenders.size() < 2) {
    return false;
  }
  v1::GetRatingsRequest ask;
  ask.set_mode(race.mode());
  for (const v1::Contender& contender : contenders) {
    ask.add_player_ids(contender.player_id());
  }
  const v1::GetRatingsResponse known = read_ratings(transaction, ask);
  std::vector<competition::Contender> before;
  for (const v1::Rating& rating : known.ratings()) {
    const v1::Contender& contender = contenders[before.size()];
    before.push_back({{rating.mu(), rating.sigma()},
                      result_of(contender, race),
                      contender.has_party() ? std::optional(contender.party()) : std::nullopt});
  }
  const auto ratings = competition::rate_race(before, race.goal() == "score");
  for (std::size_t i = 0; i < ratings.size(); ++i) {
    const std::optional<competition::Rating>& after = ratings[i];
    if (!after) {
      continue;
    }
    transaction.query(R"(
        WITH noted AS (
          UPDATE race_results SET rating_before = $6, rating_after = $7 WHERE (race_id, player_id) = ($5, $1))
        INSERT INTO ratings VALUES ($1, $2, $3, $4, 1, $5) ON CONFLICT (player_id, mode)
        DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, races = ratings.races + 1,
                      last_race_id = $5, mu_before = ratings.mu, sigma_before = ratings.sigma)",
                      contenders[i].player_id(), race.mode(), after->mu, after->sigma, race.id(),
                      before[i].rating.shown(), after->shown());
  }
  return std::ranges::any_of(ratings, [](const auto& rating) { return rating.has_value(); });
}

void undo_ratings(services::Transaction& transaction, const std::string& race_id) {
  transaction.query(R"(
      WITH latest AS (
        SELECT player_id, mode, races FROM race_results JOIN ratings USING (player_id)
        WHERE race_id = $1 AND last_race_id = $1
      ), unrated AS (
        DELETE FROM ratings WHERE (player_id, mode) IN (SELECT player_id, mode FROM latest WHERE races = 1)
      ), restored AS (
        UPDATE ratings SET mu = mu_before, sigma = sigma_before, races = races - 1, last_race_id = NULL
        WHERE (player_id, mode) IN (SELECT player_id, mode FROM latest WHERE races > 1))
      UPDATE race_results SET rating_before = NULL, rating_after = NULL
      WHERE race_id = $1 AND player_id IN (SELECT player_id FROM latest))",
                    race_id);
}

v1::GetRatingsResponse read_ratings(services::Transaction& transaction,
                                    const v1::GetRatingsRequest& request) {
  const competition::Rating newcomer;
  v1::GetRatingsResponse response;
  for (const services::Row& row : transaction.query(
           R"(
      SELECT coalesce(mu, $3), coalesce(sigma, $4), coalesce(races, 0)
      FROM unnest($1::text[]) WITH ORDINALITY AS asked (id, place)
           LEFT JOIN ratings ON (player_id, mode) = (id, $2) ORDER BY place)",
           std::vector<std::string>(request.player_ids().begin(), request.player_ids().end()),
           request.mode(), newcomer.mu, newcomer.sigma)) {
    *response.add_ratings() = rating_from(row);
  }
  return response;
}

std::vector<v1::RatedPlayer> ratings_of(services::Transaction& transaction,
                                        const std::string& player_id) {
  std::vector<v1::RatedPlayer> ratings;
  for (const services::Row& row : transaction.query(
           fmt::format("{} WHERE player_id = $1 ORDER BY races DESC, mode", select_rated),
           player_id)) {
    ratings.push_back(rated_player_from(row));
  }
  return ratings;
}

v1::ListBestRatedResponse best_rated(services::Database& database,
                                     const v1::ListBestRatedRequest& request) {
  check_limit(request.limit());
  v1::ListBestRatedResponse response;
  for (const services::Row& row : database.query(
           fmt::format("{} WHERE mode = $1 ORDER BY mu - 3 * sigma DESC LIMIT $2", select_rated),
           request.mode().empty() ? race::default_mode().name : request.mode(), request.limit())) {
    *response.add_players() = rated_player_from(row);
  }
  return response;
}

}  // namespace hairpin::leaderboard
