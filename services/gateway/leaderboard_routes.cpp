// Leaderboards, ratings and players' records, and the operator's strikes.

#include <utility>

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "services/gateway/api_json.hpp"
#include "services/gateway/call.hpp"

namespace hairpin::gateway {
namespace {

/// 0 if the request names no version.
int physics_version_in(const services::HttpRequest& request) {
  const std::string text = request.parameter("physics");
  const auto version = parse_integer(text).value_or(0);
  if (!text.empty() && (version < 1 || !std::in_range<int>(version))) {
    throw services::Refusal(
        services::Reason::invalid,
        R"("{}" is not a physics version. Give a number from "physics_versions".)", excerpt(text));
  }
  return static_cast<int>(version);
}

services::HttpResponse get_leaderboard(const Call& call) {
  const services::HttpRequest& request = call.request;
  v1::GetLeaderboardRequest ask;
  ask.set_track(call.path.at("track"));
  ask.set_car(request.parameter("car"));
  ask.set_car_hash(request.parameter("car_hash"));
  ask.set_conditions(request.parameter("conditions"));
  ask.set_physics_version(physics_version_in(request));
  ask.set_event(request.parameter("event"));
  ask.set_season(request.parameter("season"));
  ask.set_cursor(request.parameter("cursor"));
  ask.set_limit(call.limit());
  ask.set_viewer_id(call.player_id());
  if (ask.cursor().empty() && !request.parameter("around").empty()) {
    ask.set_around_player_id(call.backends.find_player(request.parameter("around")).player().id());
  }
  return services::json_response(
      api_json(call.backends.leaderboard.call(&v1::Leaderboard::Stub::GetLeaderboard, ask)));
}

services::HttpResponse list_ratings(const Call& call) {
  v1::ListBestRatedRequest ask;
  ask.set_mode(call.request.parameter("mode"));
  ask.set_limit(call.limit());
  return services::json_response(
      {{"ratings",
        json_array(call.backends.leaderboard.call(&v1::Leaderboard::Stub::ListBestRated, ask)
                       .players())}});
}

services::HttpResponse get_player(const Call& call) {
  const v1::FindPlayerResponse found = call.backends.find_player(call.path.at("name"));
  v1::GetProfileRequest ask;
  ask.set_viewer_id(call.player_id());
  ask.set_player_id(found.player().id());
  Json player = api_json(call.backends.leaderboard.call(&v1::Leaderboard::Stub::GetProfile, ask));
  player.update({{"name", found.player().name()},
                 {"bot", found.player().bot()},
                 {"joined_at", timestamp(found.created_at_ms())}});
  return services::json_response(player);
}

services::HttpResponse set_strike(const Call& call) {
  v1::StrikeLapRequest ask;
  ask.set_race_id(call.path.at("id"));
  ask.set_player_id(call.backends.find_player(call.path.at("name")).player().id());
  ask.set_restore(call.request.method == "DELETE");
  if (ask.restore() && ask.player_id() == call.player_id()) {
    throw services::Refusal(services::Reason::forbidden, "You cannot put back a lap of your own.");
  }
  call.backends.leaderboard.call(&v1::Leaderboard::Stub::StrikeLap, ask);
  return services::json_response(Json::object());
}

}  // namespace

std::vector<Route> leaderboard_routes() {
  return {{"GET", "/api/v1/leaderboards/{track}", Access::anyone_or_player, get_leaderboard},
          {"GET", "/api/v1/ratings", Access::anyone, list_ratings},
          {"GET", "/api/v1/players/{name}", Access::anyone_or_player, get_player},
          {"PUT", "/api/v1/races/{id}/strikes/{name}", Access::moderator, set_strike},
          {"DELETE", "/api/v1/races/{id}/strikes/{name}", Access::moderator, set_strike}};
}

}  // namespace hairpin::gateway
