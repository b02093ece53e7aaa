// Regions, and the races that are running.

#include <nlohmann/json.hpp>

#include "core/competition/room_code.hpp"
#include "services/common/message_json.hpp"
#include "services/gateway/api_json.hpp"
#include "services/gateway/call.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpResponse;
using services::json_response;
using Matchmaking = v1::Matchmaking::Stub;

HttpResponse list_regions(const Call& call) {
  return json_response(services::message_to_json(
      call.backends.matchmaking.call(&Matchmaking::ListRegions, v1::ListRegionsRequest())));
}

/// The code of the caller's group, or an empty string if they are in none.
std::string own_room_code(const Call& call) {
  v1::GetViewsRequest ask;
  v1::Session& session = *ask.add_sessions();
  *session.mutable_player() = call.caller.player();
  session.set_sign_in_id(call.caller.sign_in_id());
  return call.backends.groups.call(&v1::Groups::Stub::GetViews, ask).views(0).group().code();
}

HttpResponse list_running_races(const Call& call) {
  v1::ListRacesRequest ask;
  ask.set_player_id(call.player_id());
  ask.add_known(competition::plain_room_code(call.request.parameter("code")));
  ask.add_known(call.request.parameter("id"));
  if (!call.player_id().empty()) {
    ask.add_known(own_room_code(call));
  }
  const auto listed = call.backends.matchmaking.call(&Matchmaking::ListRaces, ask);
  Json races = Json::array();
  for (const v1::RunningRace& race : listed.races()) {
    races.push_back(api_json(race, call.player_id()));
  }
  return json_response({{"races", races}});
}

HttpResponse join_race(const Call& call) {
  v1::JoinRaceRequest ask;
  ask.set_race_id(call.path.at("id"));
  ask.set_player_id(call.player_id());
  call.read_body([&](const JsonView& body) {
    if (body.has("after_epoch")) {
      ask.set_after_epoch(static_cast<std::int64_t>(body["after_epoch"].number(0, 1e15)));
    }
  });
  const v1::JoinRaceResponse answer = call.backends.matchmaking.call(&Matchmaking::JoinRace, ask);
  if (!answer.has_seat() && !ask.has_after_epoch()) {
    throw services::Refusal(services::Reason::unavailable,
                            "The race is moving to another server. Try again in a moment.");
  }
  return answer.has_seat() ? json_response(api_json(answer.seat()))
                           : json_response({{"moving", answer.moving()}}, 202);
}

HttpResponse leave_race(const Call& call) {
  v1::LeaveRaceRequest ask;
  ask.set_race_id(call.path.at("id"));
  ask.set_player_id(call.player_id());
  call.backends.matchmaking.call(&Matchmaking::LeaveRace, ask);
  return json_response(Json::object());
}

HttpResponse list_all_races(const Call& call) {
  v1::ListRacesRequest ask;
  ask.set_all(true);
  const auto listed = call.backends.matchmaking.call(&Matchmaking::ListRaces, ask);
  Json races = Json::array();
  for (const v1::RunningRace& race : listed.races()) {
    Json connected = Json::array();
    for (const v1::Player& player : race.players()) {
      if (std::ranges::count(race.connected_ids(), player.id()) > 0) {
        connected.push_back(player.name());
      }
    }
    races.emplace_back(api_json(race, {}))
        .update({{"region", race.region()},
                 {"grid", race.grid()},
                 {"age_s", race.age_s()},
                 {"connected", connected},
                 {"addresses",
                  call.role == Role::server_operator ? Json(race.addresses()) : Json::array()}});
  }
  return json_response({{"races", races}});
}

HttpResponse end_race(const Call& call) {
  v1::EndRaceRequest ask;
  ask.set_race_id(call.path.at("id"));
  call.backends.matchmaking.call(&Matchmaking::EndRace, ask);
  return json_response(Json::object());
}

}  // namespace

std::vector<Route> race_routes() {
  return {{"GET", "/api/v1/regions", Access::anyone, list_regions},
          {"GET", "/api/v1/races", Access::anyone_or_player, list_running_races},
          {"POST", "/api/v1/races/{id}/seat", Access::player, join_race},
          {"DELETE", "/api/v1/races/{id}/seat", Access::player, leave_race},
          {"GET", "/api/v1/operator/races", Access::moderator, list_all_races},
          {"DELETE", "/api/v1/operator/races/{id}", Access::moderator, end_race}};
}

}  // namespace hairpin::gateway
