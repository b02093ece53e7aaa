// Leagues: their settings, members, calendars and standings.

#include "services/gateway/league_routes.hpp"

#include "core/base/text.hpp"
#include "services/gateway/league_changes.hpp"
#include "services/gateway/league_exports.hpp"
#include "services/gateway/league_json.hpp"
#include "services/gateway/lobby_json.hpp"

namespace hairpin::gateway {
namespace {

using Leagues = v1::Leagues::Stub;

/// A request of the caller's, to the league that the path names.
template <class Request>
Request to_league(const Call& call, Request request = {}) {
  request.set_league(call.path.at("league"));
  request.set_player_id(call.player_id());
  return request;
}

/// Marks the rounds whose weekends are running, which only the lobby knows. Returns the id of the
/// room that the caller is in.
std::string mark_running_rounds(const Call& call, const std::vector<v1::League*>& leagues) {
  v1::FindRoundRoomsRequest ask;
  ask.set_player_id(call.player_id());
  std::map<std::string, v1::LeagueRound*> rounds;
  for (v1::League* league : leagues) {
    for (v1::LeagueRound& round : *league->mutable_rounds()) {
      if (!round.room_id().empty()) {
        ask.add_room_ids(round.room_id());
        rounds[round.room_id()] = &round;
      }
    }
  }
  if (rounds.empty()) {
    return "";
  }
  const auto found = call.backends.league_rooms.call(&v1::LeagueRooms::Stub::FindRoundRooms, ask);
  for (const std::string& id : found.room_ids()) {
    if (rounds.at(id)->starts_at_ms() <= services::unix_milliseconds()) {
      rounds.at(id)->set_state("running");
    }
  }
  return found.own_room_id();
}

std::string mark_running_rounds(const Call& call, v1::ListLeaguesResponse& listed) {
  auto& leagues = *listed.mutable_leagues();
  return mark_running_rounds(
      call, std::vector<v1::League*>(leagues.pointer_begin(), leagues.pointer_end()));
}

v1::ListLeaguesResponse fetch_leagues(const Call& call, bool own,
                                      std::chrono::seconds deadline = std::chrono::seconds(5)) {
  v1::ListLeaguesRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_own(own);
  return call.backends.leagues.call(&Leagues::ListLeagues, ask, deadline);
}

v1::League fetch_league(const Call& call, const std::string& id) {
  v1::GetLeagueRequest ask;
  ask.set_league(id);
  ask.set_player_id(call.player_id());
  return call.backends.leagues.call(&Leagues::GetLeague, ask).league();
}

v1::GetStandingsResponse fetch_standings(const Call& call) {
  v1::GetStandingsRequest ask;
  ask.set_league(call.path.at("league"));
  return call.backends.leagues.call(&Leagues::GetStandings, ask, file_deadline);
}

Json whole_league(const Call& call, const std::string& id) {
  v1::League league = fetch_league(call, id);
  mark_running_rounds(call, std::vector{&league});
  Json json = api_json(league);
  json.update({{"members", json_array(league.members())}, {"rounds", json_array(league.rounds())}});
  return json;
}

services::HttpResponse show_league(const Call& call) {
  return services::json_response(whole_league(call, call.path.at("league")));
}

services::HttpResponse list_public_leagues(const Call& call) {
  v1::ListLeaguesResponse listed = fetch_leagues(call, false);
  mark_running_rounds(call, listed);
  return services::json_response({{"leagues", json_array(listed.leagues())}});
}

services::HttpResponse list_own_leagues(const Call& call) {
  v1::ListLeaguesResponse listed = fetch_leagues(call, true);
  mark_running_rounds(call, listed);
  Json json{{"leagues", Json::array()}, {"invitations", Json::array()}};
  for (const v1::League& league : listed.leagues()) {
    if (const std::string& state = league.own().state(); state == "member" || state == "invited") {
      json[state == "member" ? "leagues" : "invitations"].push_back(api_json(league));
    }
  }
  return services::json_response(json);
}

services::HttpResponse create_league(const Call& call) {
  v1::CreateLeagueRequest ask;
  *ask.mutable_organiser() = call.caller.player();
  call.read_body([&](const JsonView& body) {
    body["name"];  // Throws if it is missing.
    *ask.mutable_settings() = read_league_change(body);
  });
  return services::json_response(
      whole_league(call, call.backends.leagues.call(&Leagues::CreateLeague, ask).id()), 201);
}

services::HttpResponse change_league(const Call& call) {
  auto ask = to_league<v1::ChangeLeagueRequest>(call);
  call.read_body([&](const JsonView& body) { *ask.mutable_settings() = read_league_change(body); });
  call.backends.leagues.call(&Leagues::ChangeLeague, ask);
  return show_league(call);
}

services::HttpResponse delete_league(const Call& call) {
  auto ask = to_league<v1::DeleteLeagueRequest>(call);
  ask.set_by_moderator(call.role >= Role::moderator);
  call.backends.leagues.call(&Leagues::DeleteLeague, ask);
  return services::json_response(Json::object());
}

services::HttpResponse change_own_membership(const Call& call) {
  auto ask = to_league<v1::ChangeMembershipRequest>(call);
  *ask.mutable_subject() = call.caller.player();
  call.request.method == "PUT" ? ask.set_join(true) : ask.set_leave(true);
  call.backends.leagues.call(&Leagues::ChangeMembership, ask);
  return show_league(call);
}

services::HttpResponse change_league_member(const Call& call) {
  auto ask = to_league<v1::ChangeMembershipRequest>(call);
  if (call.request.method == "PATCH") {
    call.read_body(
        [&](const JsonView& body) { *ask.mutable_details() = read_member_details(body); });
  } else if (call.request.method == "PUT") {
    call.limits.count_invitation(call.player_id());
    ask.set_invite(true);
  } else {
    ask.set_remove(true);
  }
  *ask.mutable_subject() = call.backends.find_player(call.path.at("name")).player();
  call.backends.leagues.call(&Leagues::ChangeMembership, ask);
  return show_league(call);
}

/// Adds a round if the path names none.
services::HttpResponse save_round(const Call& call) {
  const bool is_new = !call.path.contains("round");
  v1::ChangeRoundRequest ask;
  call.read_body([&](const JsonView& body) {
    ask = to_league(call, read_round_change(body));
    if (is_new && !(ask.has_starts_at_ms() && ask.has_plan())) {
      body.fail(R"(must have "starts_at" and "room")");
    }
  });
  ask.set_round(is_new ? "" : call.path.at("round"));
  if (ask.has_plan()) {
    v1::PlanRoundRoomRequest plan;
    *plan.mutable_settings() = ask.plan().settings();
    *ask.mutable_plan() =
        call.backends.league_rooms.call(&v1::LeagueRooms::Stub::PlanRoundRoom, plan);
  }
  const std::string id = call.backends.leagues.call(&Leagues::ChangeRound, ask).id();
  const Json league = whole_league(call, ask.league());
  for (const Json& round : league["rounds"]) {
    if (round["id"] == id) {
      return services::json_response(round, is_new ? 201 : 200);
    }
  }
  throw services::Refusal(services::Reason::not_found, "That round has just been deleted.");
}

services::HttpResponse delete_round(const Call& call) {
  auto ask = to_league<v1::ChangeRoundRequest>(call);
  ask.set_round(call.path.at("round"));
  ask.set_remove(true);
  call.backends.leagues.call(&Leagues::ChangeRound, ask);
  return services::json_response(Json::object());
}

services::HttpResponse show_standings(const Call& call) {
  return services::json_response(api_json(fetch_standings(call)));
}

services::HttpResponse download_standings(const Call& call) {
  const std::string type = "text/csv; charset=utf-8";
  const v1::GetStandingsResponse tables = fetch_standings(call);
  const std::string name = call.request.parameter("class");
  if (name.empty()) {
    return download(drivers_csv(tables, tables.drivers()), type, "standings.csv");
  }
  for (const v1::GetStandingsResponse::ClassStandings& table : tables.classes()) {
    if (lower_case(table.name()) == lower_case(name)) {
      return download(drivers_csv(tables, table.drivers()), type, "class-standings.csv");
    }
  }
  throw services::Refusal(services::Reason::not_found, "The league has no class \"{}\".",
                          excerpt(name));
}

services::HttpResponse download_teams(const Call& call) {
  return download(teams_csv(fetch_standings(call)), "text/csv; charset=utf-8", "teams.csv");
}

services::HttpResponse download_calendar(const Call& call) {
  return download(
      league_calendar(fetch_league(call, call.path.at("league")), services::unix_milliseconds()),
      "text/calendar; charset=utf-8", "calendar.ics");
}

Route reads_standings(std::string_view path, services::HttpResponse (*handler)(const Call&)) {
  return {"GET", path, Access::anyone, handler, 3, false, Workload::heavy_read};
}

}  // namespace

Json round_reminders(const Call& call) {
  Json reminders = Json::array();
  try {
    v1::ListLeaguesResponse listed = fetch_leagues(call, true, std::chrono::seconds(1));
    const std::string own_room_id = mark_running_rounds(call, listed);
    for (const v1::League& league : listed.leagues()) {
      for (const v1::LeagueRound& round : league.rounds()) {
        if (league.own().state() == "member" && is_open(round) && round.room_id() != own_room_id) {
          reminders.push_back(reminder_json(league, round));
        }
      }
    }
  } catch (const services::Refusal&) {
    // The game asks again in a few seconds.
  }
  return reminders;
}

services::HttpResponse join_round(const Call& call, const std::string& round) {
  v1::ActRequest ask;
  call.read_body([&](const JsonView& body) {
    ask.set_as_spectator(body.has("spectator") && body["spectator"].boolean());
  });
  v1::AdmitToRoundRequest admit;
  admit.set_round(round);
  admit.set_player_id(call.player_id());
  *ask.mutable_player() = call.caller.player();
  ask.set_address(call.limits.address_of(call.request));
  *ask.mutable_join_scheduled() = call.backends.leagues.call(&Leagues::AdmitToRound, admit).room();
  return services::json_response(
      api_json(call.backends.groups.call(&v1::Groups::Stub::Act, ask).group()));
}

Json exported_leagues(const Call& call) {
  return json_array(fetch_leagues(call, true).leagues());
}

std::vector<Route> league_routes() {
  return {
      {"GET", "/api/v1/leagues", Access::anyone_or_player, list_public_leagues},
      {"POST", "/api/v1/leagues", Access::player, create_league},
      {"GET", "/api/v1/me/leagues", Access::player, list_own_leagues},
      {"GET", "/api/v1/leagues/{league}", Access::anyone_or_player, show_league},
      {"PATCH", "/api/v1/leagues/{league}", Access::player, change_league},
      {"DELETE", "/api/v1/leagues/{league}", Access::player_or_operator, delete_league},
      reads_standings("/api/v1/leagues/{league}/standings", show_standings),
      reads_standings("/api/v1/leagues/{league}/standings.csv", download_standings),
      reads_standings("/api/v1/leagues/{league}/teams.csv", download_teams),
      {"GET", "/api/v1/leagues/{league}/calendar.ics", Access::anyone, download_calendar},
      {"PUT", "/api/v1/leagues/{league}/me", Access::player, change_own_membership},
      {"DELETE", "/api/v1/leagues/{league}/me", Access::player, change_own_membership},
      {"PUT", "/api/v1/leagues/{league}/members/{name}", Access::player, change_league_member},
      {"PATCH", "/api/v1/leagues/{league}/members/{name}", Access::player, change_league_member},
      {"DELETE", "/api/v1/leagues/{league}/members/{name}", Access::player, change_league_member},
      {"POST", "/api/v1/leagues/{league}/rounds", Access::player, save_round},
      {"PATCH", "/api/v1/leagues/{league}/rounds/{round}", Access::player, save_round},
      {"DELETE", "/api/v1/leagues/{league}/rounds/{round}", Access::player, delete_round},
      {"POST", "/api/v1/rounds/{round}/join", Access::player,
       [](const Call& call) { return join_round(call, call.path.at("round")); }}};
}

}  // namespace hairpin::gateway
