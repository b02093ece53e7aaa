#include "services/leaderboard/rating_history.hpp"

#include <map>

#include "core/competition/race_rating.hpp"

namespace hairpin::leaderboard {
namespace {

/// A row of `contenders`.
struct RatedDrive {
  std::string id;
  std::string race_id;
  std::string player_id;
  bool by_score = false;
  std::size_t index = 0;  ///< Among its race's contenders.
  competition::Rating before;
  int races_before = 0;
  std::optional<competition::Rating> after = {};
};

struct RatingHistory {
  std::vector<RatedDrive> drives;                                     ///< The oldest first.
  std::map<std::string, std::vector<competition::Contender>> fields;  ///< By race.
};

/// Loads a race, and every later one in its mode that any of its players was in.
RatingHistory load_rating_history(services::Transaction& transaction, const std::string& race_id) {
  RatingHistory history;
  for (const services::Row& row : transaction.query(R"(
      SELECT contenders.id, race_id, player_id, goal = 'score', mu, sigma, contenders.races,
             flag_mu, flag_sigma, finished, position, score, party
      FROM contenders JOIN races ON races.id = race_id
      WHERE mode = (SELECT mode FROM races WHERE id = $1) AND race_id IN (
        SELECT later.race_id FROM contenders AS own JOIN contenders AS later USING (player_id)
        WHERE own.race_id = $1 AND later.id >= own.id)
      ORDER BY contenders.id)",
                                                    race_id)) {
    std::vector<competition::Contender>& field = history.fields[row.text(1)];
    history.drives.push_back({row.text(0), row.text(1), row.text(2), row.boolean(3), field.size(),
                              competition::Rating{row.real(4), row.real(5)}, row.integer(6)});
    competition::Contender& contender = field.emplace_back();
    contender.rating = {row.real(7), row.real(8)};
    contender.result.status = row.boolean(9) ? race::Status::finished : race::Status::dnf;
    contender.result.position = row.integer(10);
    contender.result.score = row.integer(11);
    if (!row.text(12).empty()) {
      contender.party = row.integer(12);
    }
  }
  return history;
}

/// Writes one player's drives, the oldest first, and the rating that they lead to.
void store_drives(services::Transaction& transaction, const std::vector<RatedDrive>& drives) {
  const auto column = [&](const auto& cell) {
    std::vector<std::string> cells(drives.size());
    std::ranges::transform(drives, cells.begin(),
                           [&](const RatedDrive& drive) { return fmt::format("{}", cell(drive)); });
    return cells;
  };
  transaction.query(
      R"(
      WITH rated AS (
        UPDATE contenders SET mu = given.mu, sigma = given.sigma, races = given.races
        FROM unnest($1::bigint[], $2::float8[], $3::float8[], $4::integer[], $5::boolean[], $6::float8[], $7::float8[])
             AS given (id, mu, sigma, races, is_rated, shown_before, shown_after)
        WHERE contenders.id = given.id RETURNING race_id, racer, is_rated, shown_before, shown_after)
      UPDATE race_results SET rating_before = CASE WHEN is_rated THEN shown_before END,
                              rating_after = CASE WHEN is_rated THEN shown_after END
      FROM rated WHERE (race_results.race_id, race_results.racer) = (rated.race_id, rated.racer))",
      column([](const RatedDrive& each) { return each.id; }),
      column([](const RatedDrive& each) { return each.before.mu; }),
      column([](const RatedDrive& each) { return each.before.sigma; }),
      column([](const RatedDrive& each) { return each.races_before; }),
      column([](const RatedDrive& each) { return each.after.has_value(); }),
      column([](const RatedDrive& each) { return each.before.shown(); }),
      column([](const RatedDrive& each) { return each.after.value_or(each.before).shown(); }));
  const RatedDrive& last = drives.back();
  const competition::Rating now = last.after.value_or(last.before);
  transaction.query(R"(
      INSERT INTO ratings (player_id, mode, mu, sigma, races, flag_mu, flag_sigma)
      SELECT player_id, mode, $2, $3, $4, flag_mu, flag_sigma FROM contenders JOIN races ON races.id = race_id
      WHERE contenders.id = $1
      ON CONFLICT (player_id, mode) DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, races = excluded.races,
        flag_mu = coalesce(ratings.flag_mu, ratings.mu), flag_sigma = coalesce(ratings.flag_sigma, ratings.sigma))",
                    last.id, now.mu, now.sigma, last.races_before + (last.after ? 1 : 0));
}

void rate_from(services::Transaction& transaction, const std::string& race_id, bool is_void) {
  RatingHistory history = load_rating_history(transaction, race_id);
  std::map<std::string, std::vector<RatedDrive>> by_player;
  for (RatedDrive& drive : history.drives) {
    const bool is_first = drive.race_id == race_id;
    if (drive.player_id.empty() || !(is_first || by_player.contains(drive.player_id))) {
      continue;
    }
    std::vector<RatedDrive>& own = by_player[drive.player_id];
    if (!is_first) {
      drive.before = own.back().after.value_or(own.back().before);
      drive.races_before = own.back().races_before + (own.back().after ? 1 : 0);
    }
    if (!is_first || !is_void) {
      drive.after = competition::rate_contender(history.fields.at(drive.race_id), drive.index,
                                                drive.before, drive.by_score);
    }
    own.push_back(drive);
  }
  for (const auto& [player_id, drives] : by_player) {
    store_drives(transaction, drives);
  }
}

}  // namespace

void rate_again(services::Transaction& transaction, const v1::RaceRecord& race) {
  for (const v1::RacerResult& result : race.results()) {
    transaction.query(R"(
        UPDATE contenders SET finished = $3, position = $4, score = $5 WHERE (race_id, racer) = ($1, $2))",
                      race.id(), result.slot(), result.status() == name_of(race::Status::finished),
                      result.position(), result.score());
  }
  rate_from(transaction, race.id(), false);
}

void undo_ratings(services::Transaction& transaction, const std::string& race_id) {
  rate_from(transaction, race_id, true);
  // A flag rating goes back only if no later race has been rated from it.
  transaction.query(R"(
      WITH gone AS (DELETE FROM contenders WHERE race_id = $1 RETURNING *)
      UPDATE ratings SET flag_mu = gone.flag_mu, flag_sigma = gone.flag_sigma
      FROM gone JOIN races ON races.id = gone.race_id
      WHERE (ratings.player_id, ratings.mode) = (gone.player_id, races.mode) AND NOT EXISTS (
        SELECT FROM contenders AS later JOIN races AS other ON other.id = later.race_id
        WHERE later.player_id = gone.player_id AND later.id > gone.id AND other.mode = races.mode))",
                    race_id);
}

}  // namespace hairpin::leaderboard
