#include "services/gateway/routes.hpp"

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/base/version.hpp"
#include "core/sim/time_step.hpp"
#include "core/wire/packet.hpp"
#include "services/gateway/api_json.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpRequest;
using services::HttpResponse;
using services::json_response;
using services::Reason;
using services::Refusal;
using Leaderboard = v1::Leaderboard::Stub;

constexpr int default_board_page = 25;
constexpr std::chrono::seconds download_deadline{30};

/// What a route's handler is given.
struct Call {
  const Backends& backends;
  const HttpRequest& request;
  std::string subject;  ///< The path segment that stood at the route's "*".
};

HttpResponse describe_server(const Call& /*call*/) {
  return json_response({{"name", "Hairpin"},
                        {"version", version()},
                        {"protocol_version", wire::protocol_version},
                        {"physics_version", sim::physics_version},
                        {"tracks", "/api/v1/tracks"}});
}

HttpResponse report_health(const Call& /*call*/) {
  return json_response({{"status", "ok"}});
}

HttpResponse report_readiness(const Call& call) {
  call.backends.check_connected();
  return report_health(call);
}

HttpResponse sign_in_guest(const Call& call) {
  v1::SignInGuestRequest ask;
  services::from_caller([&] {
    const Json parsed = parse_json(call.request.body, "The body");
    const JsonView body(parsed, "The body");
    ask.set_name(body["name"].text());
    ask.set_bot(body.has("bot") && body["bot"].boolean());
  });
  const auto guest = call.backends.lobby.call(&v1::Lobby::Stub::SignInGuest, ask);
  return json_response({{"player", api_json(guest.player())}, {"token", guest.token()}}, 201);
}

HttpResponse get_own_player(const Call& call) {
  return json_response(api_json(call.backends.authenticate(call.request)));
}

HttpResponse explain_socket(const Call& /*call*/) {
  throw Refusal(Reason::invalid, "This route is a WebSocket.");
}

HttpResponse list_tracks(const Call& call) {
  const auto listed =
      call.backends.leaderboard.call(&Leaderboard::ListTracks, v1::ListTracksRequest());
  Json tracks = Json::array();
  for (const v1::TrackSummary& track : listed.tracks()) {
    tracks.push_back(api_json(track));
  }
  return json_response({{"tracks", tracks}});
}

HttpResponse download(std::string contents, const std::string& file_name) {
  return {200,
          "application/octet-stream",
          std::move(contents),
          {{"Content-Disposition", fmt::format("attachment; filename=\"{}\"", file_name)}}};
}

HttpResponse get_track(const Call& call) {
  v1::GetTrackPackageRequest ask;
  ask.set_hash(call.subject);
  auto found =
      call.backends.leaderboard.call(&Leaderboard::GetTrackPackage, ask, download_deadline);
  return download(std::move(*found.mutable_package()), call.subject + ".track");
}

HttpResponse list_running_races(const Call& call) {
  v1::ListRacesRequest ask;
  if (!call.request.bearer_token.empty()) {
    ask.set_player_id(call.backends.authenticate(call.request).id());
  }
  const auto listed = call.backends.matchmaking.call(&v1::Matchmaking::Stub::ListRaces, ask);
  Json races = Json::array();
  for (const v1::RunningRace& race : listed.races()) {
    races.push_back(api_json(race, ask.player_id()));
  }
  return json_response({{"races", races}});
}

HttpResponse join_race(const Call& call) {
  v1::JoinRaceRequest ask;
  ask.set_race_id(call.subject);
  ask.set_player_id(call.backends.authenticate(call.request).id());
  return json_response(
      api_json(call.backends.matchmaking.call(&v1::Matchmaking::Stub::JoinRace, ask).seat()));
}

HttpResponse get_race(const Call& call) {
  v1::GetRaceRequest ask;
  ask.set_id(call.subject);
  return json_response(api_json(call.backends.leaderboard.call(&Leaderboard::GetRace, ask).race()));
}

HttpResponse get_replay(const Call& call) {
  v1::GetReplayRequest ask;
  ask.set_id(call.subject);
  auto found = call.backends.leaderboard.call(&Leaderboard::GetReplay, ask, download_deadline);
  return download(std::move(*found.mutable_replay()), call.subject + ".replay");
}

HttpResponse get_board(const Call& call) {
  const HttpRequest& request = call.request;
  v1::GetBoardRequest ask;
  ask.set_track(call.subject);
  ask.set_car(request.parameter("car"));
  ask.set_event(request.parameter("event"));
  ask.set_season(request.parameter("season"));
  ask.set_cursor(request.parameter("cursor"));
  // Anything but a number in range goes on as 0, which the leaderboard refuses with the range.
  const auto limit = request.query.contains("limit")
                         ? parse_integer(request.parameter("limit")).value_or(0)
                         : default_board_page;
  ask.set_limit(std::in_range<int>(limit) ? static_cast<int>(limit) : 0);
  return json_response(api_json(call.backends.leaderboard.call(&Leaderboard::GetBoard, ask)));
}

struct Route {
  std::string_view method;
  std::vector<std::string_view> path;
  HttpResponse (*handler)(const Call&);
};

const std::vector<Route>& routes() {
  static const std::vector<Route> all{
      {"GET", {}, describe_server},
      {"GET", {"healthz"}, report_health},
      {"GET", {"readyz"}, report_readiness},
      {"POST", {"api", "v1", "guests"}, sign_in_guest},
      {"GET", {"api", "v1", "version"}, describe_server},
      {"GET", {"api", "v1", "me"}, get_own_player},
      {"GET", {"api", "v1", "socket"}, explain_socket},
      {"GET", {"api", "v1", "tracks"}, list_tracks},
      {"GET", {"api", "v1", "tracks", "*"}, get_track},
      {"GET", {"api", "v1", "races"}, list_running_races},
      {"GET", {"api", "v1", "races", "*"}, get_race},
      {"POST", {"api", "v1", "races", "*", "seat"}, join_race},
      {"GET", {"api", "v1", "races", "*", "replay"}, get_replay},
      {"GET", {"api", "v1", "leaderboards", "*"}, get_board},
  };
  return all;
}

}  // namespace

HttpResponse respond(const Backends& backends, const HttpRequest& request) {
  std::string allowed;
  for (const Route& route : routes()) {
    Call call{backends, request, {}};
    const auto fits = [&](std::string_view pattern, const std::string& segment) {
      call.subject = pattern == "*" ? segment : call.subject;
      return pattern == "*" || pattern == segment;
    };
    if (std::ranges::equal(route.path, request.path, fits)) {
      if (route.method == request.method) {
        return route.handler(call);
      }
      allowed += fmt::format("{}{}", allowed.empty() ? "" : ", ", route.method);
    }
  }
  if (allowed.empty()) {
    throw Refusal(Reason::not_found, "There is no such route.");
  }
  HttpResponse response =
      services::error_response(Refusal(Reason::not_allowed, "This route takes {}.", allowed));
  response.headers["Allow"] = allowed;
  return response;
}

}  // namespace hairpin::gateway
