#include "client/api/leagues.hpp"

#include <climits>
#include <iomanip>
#include <sstream>

#include <nlohmann/json.hpp>

namespace hairpin::api {
namespace {

std::string league_path(const std::string& id) {
  return "/api/v1/leagues/" + percent_encode(id);
}

/// The server writes every time in UTC.
std::time_t read_utc_time(const JsonView& json) {
  std::tm time{};
  std::istringstream text(json.text());
  if (!(text >> std::get_time(&time, "%Y-%m-%dT%H:%M:%S"))) {
    json.fail("is not a time");
  }
  return ::timegm(&time);
}

LeagueRound read_round(const JsonView& json) {
  LeagueRound round{
      .id = json["id"].text(),
      .number = json["number"].integer(0, INT_MAX),
      .name = json["name"].text(),
      .track = json["track"].text(),
      .starts_at = read_utc_time(json["starts_at"]),
      .starts_in_seconds = static_cast<int>(std::min(json["starts_in_s"].number(0, 1e15), 1e9)),
      .opens_minutes = json["opens_minutes"].integer(0, INT_MAX),
      .state = json["state"].text(),
      .open = json["open"].boolean(),
      .counts = json["counts"].boolean(),
      .sessions = {},
      .races = {}};
  if (json.has("room")) {
    for (const JsonView& session : json["room"]["sessions"].items(0, SIZE_MAX)) {
      round.sessions.push_back(session["kind"].text());
    }
  }
  for (const JsonView& race : json["races"].items(0, SIZE_MAX)) {
    round.races.push_back({race["id"].text(), race["session"].text()});
  }
  return round;
}

League read_league(const JsonView& json) {
  League league;
  league.id = json["id"].text();
  league.name = json["name"].text();
  league.description = json["description"].text();
  league.organiser = json["organiser"].text();
  league.open_entry = json["entry"].text() == "open";
  league.members = json["member_count"].integer(0, INT_MAX);
  if (json.has("own")) {
    const JsonView own = json["own"];
    league.is_member = own["state"].text() == "member";
    league.is_invited = own["state"].text() == "invited";
    league.is_organiser = own.has("role") && own["role"].text() == "organiser";
    league.own_team = own["team"].text();
    league.own_class = own["class"].text();
  }
  if (json.has("next_round")) {
    league.next_round = read_round(json["next_round"]);
  }
  return league;
}

LeagueTable read_league_table(const std::string& title, const JsonView& rows, bool of_teams) {
  LeagueTable table{title, of_teams, {}};
  for (const JsonView& row : rows.items(0, SIZE_MAX)) {
    table.rows.push_back({row["position"].integer(0, INT_MAX), row["name"].text(),
                          row["points"].integer(INT_MIN, INT_MAX), row["wins"].integer(0, INT_MAX),
                          of_teams ? "" : row["team"].text(), !of_teams && row["left"].boolean()});
  }
  return table;
}

}  // namespace

std::vector<League> fetch_leagues(const Gateway& server, const std::string& token) {
  std::vector<League> leagues;
  const auto add = [&](const Json& answer, const char* key) {
    for (const JsonView& each : JsonView(answer, "The server's answer")[key].items(0, SIZE_MAX)) {
      if (std::ranges::count(leagues, each["id"].text(), &League::id) == 0) {
        leagues.push_back(read_league(each));
      }
    }
  };
  const Json own = server.call("GET", "/api/v1/me/leagues", token, {});
  add(own, "invitations");
  add(own, "leagues");
  add(server.call("GET", "/api/v1/leagues", token, {}), "leagues");
  return leagues;
}

League fetch_league(const Gateway& server, const std::string& token, const std::string& id) {
  const Json answer = server.call("GET", league_path(id), token, {});
  const JsonView json(answer, "The server's answer");
  League league = read_league(json);
  for (const JsonView& round : json["rounds"].items(0, SIZE_MAX)) {
    league.rounds.push_back(read_round(round));
  }
  return league;
}

std::vector<LeagueTable> fetch_standings(const Gateway& server, const std::string& id) {
  const Json answer = server.call("GET", league_path(id) + "/standings", {}, {});
  const JsonView json(answer, "The server's answer");
  std::vector<LeagueTable> tables{read_league_table("Overall", json["standings"], false)};
  for (const JsonView& each : json["classes"].items(0, SIZE_MAX)) {
    tables.push_back(read_league_table("Class " + each["name"].text(), each["standings"], false));
  }
  if (LeagueTable teams = read_league_table("Teams", json["teams"], true); !teams.rows.empty()) {
    tables.push_back(std::move(teams));
  }
  return tables;
}

void set_membership(const Gateway& server, const std::string& token, const std::string& id,
                    bool wanted) {
  server.call(wanted ? "PUT" : "DELETE", league_path(id) + "/me", token, {});
}

void join_round(const Gateway& server, const std::string& token, const std::string& round_id,
                bool as_spectator) {
  server.call("POST", "/api/v1/rounds/" + percent_encode(round_id) + "/join", token,
              {{"spectator", as_spectator}});
}

std::string league_url(const Gateway& server, const std::string& id) {
  return server.address().url() + "/leagues" + (id.empty() ? "" : "/" + percent_encode(id));
}

}  // namespace hairpin::api
