#include "services/leaderboard/league_standings.hpp"

#include <set>

#include "core/competition/league.hpp"
#include "services/leaderboard/league_rounds.hpp"
#include "services/leaderboard/league_settings.hpp"
#include "services/leaderboard/races.hpp"

namespace hairpin::leaderboard {
namespace {

/// All that standings are worked out from.
struct LeagueSeason {
  v1::League league;                                ///< With only the rounds that count.
  std::vector<competition::RoundResults> rounds;    ///< One for each of those.
  std::map<std::string, v1::LeagueMember> drivers;  ///< By the player's id.
};

/// The cars that each driver has driven, by the player's id.
using CarsDriven = std::map<std::string, std::set<std::string>>;

/// A driver whom no steward has put in a class is in the first that has every car that they drove.
std::string class_for_cars(const v1::LeagueSettings& settings,
                           const std::set<std::string>& driven) {
  for (const v1::LeagueClass& each : settings.classes().items()) {
    const std::vector<std::string> allowed = cars_of_class(each);
    const auto is_allowed = [&](const std::string& car) {
      return std::ranges::count(allowed, car) > 0;
    };
    if (!driven.empty() && std::ranges::all_of(driven, is_allowed)) {
      return each.name();
    }
  }
  return "";
}

/// Also notes each driver's car in `cars`.
competition::LeagueSession league_session_of(const v1::RaceRecord& race, const LeagueSeason& season,
                                             CarsDriven& cars) {
  competition::LeagueSession session;
  session.kind =
      static_cast<race::SessionKind>(std::ranges::find(race::session_kind_names, race.session()) -
                                     race::session_kind_names.begin());
  for (const v1::RacerResult& result : race.results()) {
    const std::string& id = race.player_ids().at(result.slot());
    session.results.push_back({season.drivers.contains(id) ? id : "",
                               race::status_named(result.status()), result.best_lap_ms()});
    if (result.status() != name_of(race::Status::dns)) {
      cars[id].insert(result.car());
    }
  }
  return session;
}

/// Fills in the league and its drivers. Returns the index of the round of each race that counts.
std::map<std::string, std::size_t> read_season(services::Transaction& transaction,
                                               LeagueSeason& season, std::int64_t now_ms) {
  v1::League& league = season.league;
  *league.mutable_settings() = read_league_settings(transaction, league.id());
  add_calendar(transaction, league, {}, now_ms);
  auto& rounds = *league.mutable_rounds();
  rounds.erase(std::remove_if(rounds.begin(), rounds.end(),
                              [](const v1::LeagueRound& round) {
                                return round.state() != "held" || !round.counts();
                              }),
               rounds.end());
  for (const services::Row& row : transaction.query(R"(
      SELECT player_id, name, state, team, class FROM league_members JOIN racers USING (player_id)
      WHERE league_id = $1)",
                                                    league.id())) {
    v1::LeagueMember& driver = season.drivers[row.text(0)];
    driver.set_name(row.text(1));
    driver.set_state(row.text(2));
    driver.set_team(row.text(3));
    driver.set_class_name(row.text(4));
  }
  std::map<std::string, std::size_t> round_of_race;
  for (const services::Row& row : transaction.query(R"(
      SELECT races.id, league_rounds.id FROM league_rounds JOIN races USING (weekend_id)
      WHERE league_id = $1 AND league = $1 AND session <> 'practice' AND verification <> 'mismatch')",
                                                    league.id())) {
    if (const auto round = std::ranges::find(rounds, row.text(1), &v1::LeagueRound::id);
        round != rounds.end()) {
      round_of_race[row.text(0)] = static_cast<std::size_t>(round - rounds.begin());
    }
  }
  return round_of_race;
}

LeagueSeason load_season(services::Database& database, const std::string& league,
                         std::int64_t now_ms) {
  LeagueSeason season;
  season.league.set_id(league);
  std::map<std::string, std::size_t> round_of_race;
  database.transact([&](services::Transaction& transaction) {
    round_of_race = read_season(transaction, season, now_ms);
  });
  std::vector<std::string> ids(round_of_race.size());
  std::ranges::transform(round_of_race, ids.begin(), [](const auto& each) { return each.first; });
  std::vector<v1::RaceRecord> races = load_races(database, ids);
  std::ranges::reverse(races);
  CarsDriven cars;
  season.rounds.resize(season.league.rounds().size());
  for (const v1::RaceRecord& race : races) {
    season.rounds[round_of_race.at(race.id())].push_back(league_session_of(race, season, cars));
  }
  for (auto& [id, driver] : season.drivers) {
    if (driver.class_name().empty()) {
      driver.set_class_name(class_for_cars(season.league.settings(), cars[id]));
    }
  }
  return season;
}

/// A driver who was removed is not in the standings, but keeps their places, so that nobody else's
/// points change.
std::vector<competition::LeagueStanding> standings_of(
    const LeagueSeason& season, std::vector<competition::RoundResults> rounds) {
  for (competition::RoundResults& round : rounds) {
    for (competition::LeagueSession& session : round) {
      for (competition::LeagueResult& result : session.results) {
        if (!result.driver.empty() && season.drivers.at(result.driver).state() == "removed") {
          result.driver.clear();
        }
      }
    }
  }
  const v1::LeagueSettings& settings = season.league.settings();
  const auto& by_place = settings.by_place().points();
  return competition::driver_standings(rounds, {{by_place.begin(), by_place.end()},
                                                settings.pole_points(),
                                                settings.fastest_lap_points(),
                                                settings.dropped_rounds()});
}

v1::StandingsRow standings_row(const competition::LeagueStanding& standing) {
  v1::StandingsRow row;
  row.set_position(standing.position);
  row.set_name(standing.id);
  row.set_points(standing.points);
  row.set_wins(standing.wins());
  for (const competition::RoundScore& round : standing.rounds) {
    v1::RoundScore& score = *row.add_rounds();
    score.set_points(round.points);
    score.set_entered(round.entered);
    score.set_dropped(round.dropped);
    score.set_pole(round.pole);
    score.set_fastest_laps(round.fastest_laps);
    score.mutable_places()->Assign(round.places.begin(), round.places.end());
  }
  return row;
}

}  // namespace

v1::GetStandingsResponse read_standings(services::Database& database, const std::string& league,
                                        std::int64_t now_ms) {
  const LeagueSeason season = load_season(database, league, now_ms);
  std::map<std::string, competition::Rating> ratings = competition::league_ratings(season.rounds);
  const auto driver_row = [&](const competition::LeagueStanding& standing) {
    const v1::LeagueMember& driver = season.drivers.at(standing.id);
    v1::StandingsRow row = standings_row(standing);
    row.set_name(driver.name());
    row.set_team(driver.team());
    row.set_class_name(driver.class_name());
    row.set_rating(ratings[standing.id].shown());
    row.set_left(driver.state() != "member");
    return row;
  };
  v1::GetStandingsResponse tables;
  tables.set_name(season.league.settings().name());
  *tables.mutable_rounds() = season.league.rounds();
  const std::vector<competition::LeagueStanding> overall = standings_of(season, season.rounds);
  for (const competition::LeagueStanding& standing : overall) {
    *tables.add_drivers() = driver_row(standing);
  }
  for (const v1::LeagueClass& each : season.league.settings().classes().items()) {
    v1::GetStandingsResponse::ClassStandings& table = *tables.add_classes();
    table.set_name(each.name());
    const auto is_in_class = [&](const std::string& id) {
      return season.drivers.at(id).class_name() == each.name();
    };
    for (const competition::LeagueStanding& standing :
         standings_of(season, competition::only_drivers(season.rounds, is_in_class))) {
      *table.add_drivers() = driver_row(standing);
    }
  }
  for (const competition::LeagueStanding& team : competition::team_standings(
           overall, [&](const std::string& id) { return season.drivers.at(id).team(); })) {
    *tables.add_teams() = standings_row(team);
  }
  return tables;
}

std::vector<std::string> league_order(services::Database& database, const std::string& league) {
  if (database.query("SELECT FROM leagues WHERE id = $1", league).empty()) {
    return {};
  }
  const LeagueSeason season = load_season(database, league, 0);
  std::vector<std::string> ids;
  std::ranges::transform(standings_of(season, season.rounds), std::back_inserter(ids),
                         &competition::LeagueStanding::id);
  return ids;
}

}  // namespace hairpin::leaderboard
