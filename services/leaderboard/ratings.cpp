#include "services/leaderboard/ratings.hpp"

#include "core/competition/race_rating.hpp"
#include "core/race/mode.hpp"
#include "services/common/race_records.hpp"
#include "services/leaderboard/paging.hpp"
#include "services/leaderboard/safety_ratings.hpp"

namespace hairpin::leaderboard {
namespace {

v1::Rating rating_from(const services::Row& row) {
  v1::Rating rating;
  rating.set_mu(row.real(0));
  rating.set_sigma(row.real(1));
  rating.set_races(row.integer(2));
  return rating;
}

/// A row has no races if its only one was void, or is no longer rated after a decision.
constexpr std::string_view select_rated =
    R"(
    SELECT mu, sigma, races, name, mode FROM ratings JOIN racers USING (player_id) WHERE races > 0)";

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

/// Each player's mu, sigma and races, and then the mu and sigma of their flag rating.
std::vector<services::Row> find_ratings(services::Transaction& transaction, const std::string& mode,
                                        const std::vector<std::string>& player_ids) {
  const competition::Rating newcomer;
  return transaction.query(R"(
      SELECT coalesce(mu, $3), coalesce(sigma, $4), coalesce(races, 0),
             coalesce(flag_mu, mu, $3), coalesce(flag_sigma, sigma, $4)
      FROM unnest($1::text[]) WITH ORDINALITY AS asked (id, place)
           LEFT JOIN ratings ON (player_id, mode) = (id, $2) ORDER BY place)",
                           player_ids, mode, newcomer.mu, newcomer.sigma);
}

void insert_contender(services::Transaction& transaction, const std::string& race_id,
                      const std::string& player_id, const competition::Contender& contender,
                      const v1::Rating& before) {
  const race::Result& result = contender.result;
  transaction.query(R"(
      INSERT INTO contenders (race_id, racer, player_id, party, mu, sigma, races, flag_mu, flag_sigma,
                              finished, position, score)
      VALUES ($1, $2, $3, nullif($4, -1), $5, $6, $7, $8, $9, $10, $11, $12))",
                    race_id, result.slot, player_id, contender.party.value_or(-1), before.mu(),
                    before.sigma(), before.races(), contender.rating.mu, contender.rating.sigma,
                    result.status == race::Status::finished, result.position, result.score);
}

}  // namespace

bool rate_race(services::Transaction& transaction, const v1::RaceRecord& race,
               const std::vector<v1::Contender>& contenders) {
  if (contenders.size() < 2) {
    return false;
  }
  std::vector<std::string> ids(contenders.size());
  std::ranges::transform(contenders, ids.begin(), &v1::Contender::player_id);
  const std::vector<services::Row> known = find_ratings(transaction, race.mode(), ids);
  std::vector<competition::Contender> field;
  for (const services::Row& row : known) {
    const v1::Contender& contender = contenders[field.size()];
    field.push_back({{row.real(3), row.real(4)},
                     result_of(contender, race),
                     contender.has_party() ? std::optional(contender.party()) : std::nullopt});
  }
  const bool by_score = race.goal() == "score";
  const auto flag_ratings = competition::rate_race(field, by_score);
  for (std::size_t i = 0; i < field.size(); ++i) {
    insert_contender(transaction, race.id(), ids[i], field[i], rating_from(known[i]));
    const competition::Rating before{known[i].real(0), known[i].real(1)};
    if (const auto after = competition::rate_contender(field, i, before, by_score)) {
      transaction.query(R"(
          WITH noted AS (
            UPDATE race_results SET rating_before = $8, rating_after = $9 WHERE (race_id, player_id) = ($7, $1))
          INSERT INTO ratings (player_id, mode, mu, sigma, flag_mu, flag_sigma, races)
          VALUES ($1, $2, $3, $4, $5, $6, 1) ON CONFLICT (player_id, mode)
          DO UPDATE SET mu = $3, sigma = $4, flag_mu = $5, flag_sigma = $6, races = ratings.races + 1)",
                        ids[i], race.mode(), after->mu, after->sigma, flag_ratings[i]->mu,
                        flag_ratings[i]->sigma, race.id(), before.shown(), after->shown());
    }
  }
  count_toward_safety(transaction, race.id());
  return std::ranges::any_of(flag_ratings, [](const auto& rating) { return rating.has_value(); });
}

v1::GetRatingsResponse read_ratings(services::Transaction& transaction,
                                    const v1::GetRatingsRequest& request) {
  const std::vector<std::string> ids(request.player_ids().begin(), request.player_ids().end());
  v1::GetRatingsResponse response;
  for (const services::Row& row : find_ratings(transaction, request.mode(), ids)) {
    *response.add_ratings() = rating_from(row);
  }
  const std::vector<v1::SafetyRating> safety = safety_of(transaction, ids);
  response.mutable_safety()->Assign(safety.begin(), safety.end());
  return response;
}

std::vector<v1::RatedPlayer> ratings_of(services::Transaction& transaction,
                                        const std::string& player_id) {
  std::vector<v1::RatedPlayer> ratings;
  for (const services::Row& row : transaction.query(
           fmt::format("{} AND player_id = $1 ORDER BY races DESC, mode", select_rated),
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
           fmt::format("{} AND mode = $1 ORDER BY mu - 3 * sigma DESC LIMIT $2", select_rated),
           request.mode().empty() ? race::default_mode().name : request.mode(), request.limit())) {
    *response.add_players() = rated_player_from(row);
  }
  return response;
}

}  // namespace hairpin::leaderboard
