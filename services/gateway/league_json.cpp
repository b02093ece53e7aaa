#include "services/gateway/league_json.hpp"

#include <cmath>

#include "core/competition/player_name.hpp"
#include "services/common/message_json.hpp"
#include "services/gateway/lobby_json.hpp"
#include "services/gateway/social_json.hpp"

namespace hairpin::gateway {

bool is_open(const v1::LeagueRound& round) {
  return round.state() == "open" || round.state() == "running";
}

Json reminder_json(const v1::League& league, const v1::LeagueRound& round) {
  v1::ScheduledRace race;
  race.set_id(std::string(round_reminder_prefix) + round.id());
  *race.mutable_room() = round.room();
  race.mutable_room()->set_name(league.settings().name() + ", round " +
                                std::to_string(round.number()));
  race.set_starts_at_ms(round.starts_at_ms());
  race.set_reminder_minutes(round.opens_minutes());
  race.set_sign_ups(std::min(league.member_count(), round.room().format().grid()));
  race.set_signed_up(true);
  race.set_open(true);
  Json json = api_json(race);
  json["league"] = league.id();
  return json;
}

}  // namespace hairpin::gateway

namespace hairpin::v1 {
namespace {

/// The settings that a round's room is made with, without those that the league decides.
Json round_room_json(const Room& room) {
  Group group;
  *group.mutable_room() = room;
  Json json = api_json(group)["room"];
  for (const char* key : {"name", "public", "league", "order", "track_hash"}) {
    json.erase(key);
  }
  return json;
}

Json team_row_json(const StandingsRow& row) {
  Json rounds = Json::array();
  for (const RoundScore& score : row.rounds()) {
    rounds.push_back({{"points", score.points()},
                      {"entered", score.entered()},
                      {"dropped", score.dropped()},
                      {"pole", score.pole()},
                      {"fastest_laps", score.fastest_laps()},
                      {"places", score.places()}});
  }
  return {{"position", row.position()},
          {"name", row.name()},
          {"points", row.points()},
          {"wins", row.wins()},
          {"rounds", rounds}};
}

Json driver_rows_json(const google::protobuf::RepeatedPtrField<StandingsRow>& rows) {
  Json drivers = Json::array();
  for (const StandingsRow& row : rows) {
    const bool deleted = row.name().empty();
    drivers.emplace_back(team_row_json(row))
        .update({{"name", deleted ? competition::deleted_player_name : row.name()},
                 {"deleted", deleted},
                 {"left", row.left()},
                 {"team", row.team()},
                 {"class", row.class_name()},
                 {"rating", std::round(row.rating() * 100) / 100}});
  }
  return drivers;
}

}  // namespace

Json api_json(const League& league) {
  const LeagueSettings& settings = league.settings();
  Json classes = Json::array();
  for (const LeagueClass& each : settings.classes().items()) {
    classes.push_back(services::message_to_json(each));
  }
  const auto next = std::ranges::find_if(league.rounds(), [](const LeagueRound& round) {
    return round.state() == "upcoming" || gateway::is_open(round);
  });
  return {{"id", league.id()},
          {"name", settings.name()},
          {"description", settings.description()},
          {"public", settings.listed()},
          {"entry", settings.open_entry() ? "open" : "invitation"},
          {"time_zone", settings.time_zone()},
          {"points", settings.by_place().points()},
          {"pole_points", settings.pole_points()},
          {"fastest_lap_points", settings.fastest_lap_points()},
          {"dropped_rounds", settings.dropped_rounds()},
          {"classes", classes},
          {"organiser", league.organiser()},
          {"member_count", league.member_count()},
          {"round_count", league.round_count()},
          {"own", league.has_own() ? api_json(league.own()) : Json()},
          {"next_round", next == league.rounds().end() ? Json() : api_json(*next)}};
}

Json api_json(const LeagueMember& member) {
  return {{"name", member.name()},
          {"state", member.state()},
          {"role", member.role()},
          {"team", member.team()},
          {"class", member.class_name()}};
}

Json api_json(const LeagueRound& round) {
  Json races = Json::array();
  for (const LeagueRound::Race& race : round.races()) {
    races.push_back(services::message_to_json(race));
  }
  const std::int64_t left_ms = round.starts_at_ms() - services::unix_milliseconds();
  return {{"id", round.id()},
          {"number", round.number()},
          {"name", round.name()},
          {"track", round.track()},
          {"starts_at", gateway::timestamp(round.starts_at_ms())},
          {"local_time", round.local_time()},
          {"starts_in_s", std::max<std::int64_t>(left_ms / 1000, 0)},
          {"opens_minutes", round.opens_minutes()},
          {"state", round.state()},
          {"open", gateway::is_open(round)},
          {"counts", round.counts()},
          {"room", round.has_room() ? round_room_json(round.room()) : Json()},
          {"races", races}};
}

Json api_json(const GetStandingsResponse& tables) {
  Json rounds = Json::array();
  for (const LeagueRound& round : tables.rounds()) {
    rounds.push_back({{"id", round.id()},
                      {"number", round.number()},
                      {"name", round.name()},
                      {"track", round.track()},
                      {"starts_at", gateway::timestamp(round.starts_at_ms())}});
  }
  Json classes = Json::array();
  for (const GetStandingsResponse::ClassStandings& table : tables.classes()) {
    classes.push_back({{"name", table.name()}, {"standings", driver_rows_json(table.drivers())}});
  }
  Json teams = Json::array();
  for (const StandingsRow& row : tables.teams()) {
    teams.push_back(team_row_json(row));
  }
  return {{"name", tables.name()},
          {"rounds", rounds},
          {"standings", driver_rows_json(tables.drivers())},
          {"classes", classes},
          {"teams", teams}};
}

}  // namespace hairpin::v1
