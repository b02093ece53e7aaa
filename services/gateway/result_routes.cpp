// Finished races and their replays.

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/competition/room_code.hpp"
#include "core/race/settings.hpp"
#include "services/gateway/api_json.hpp"
#include "services/gateway/call.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpResponse;
using services::json_response;
using Leaderboard = v1::Leaderboard::Stub;

HttpResponse list_results(const Call& call) {
  v1::ListResultsRequest ask;
  if (call.path.contains("name")) {
    ask.set_player_id(call.backends.find_player(call.path.at("name")).player().id());
  }
  ask.set_viewer_id(call.player_id());
  ask.set_room(competition::plain_room_code(call.request.parameter("code")));
  ask.set_limit(call.limit());
  ask.set_cursor(call.request.parameter("cursor"));
  const auto page = call.backends.leaderboard.call(&Leaderboard::ListResults, ask);
  return json_response({{"races", json_array(page.races())}, {"next", page.next()}});
}

HttpResponse get_race(const Call& call) {
  v1::GetRaceRequest ask;
  ask.set_id(call.path.at("id"));
  return json_response(api_json(call.backends.leaderboard.call(&Leaderboard::GetRace, ask).race()));
}

HttpResponse get_replay(const Call& call) {
  v1::GetReplayRequest ask;
  ask.set_id(call.path.at("id"));
  auto found = call.backends.leaderboard.call(&Leaderboard::GetReplay, ask, file_deadline);
  return download(std::move(*found.mutable_replay()), "application/octet-stream",
                  ask.id() + ".replay");
}

HttpResponse unchanging(const Json& json) {
  HttpResponse response = json_response(json);
  response.headers["Cache-Control"] = "max-age=3600";
  return response;
}

HttpResponse get_motion(const Call& call) {
  v1::GetMotionRequest ask;
  ask.set_race_id(call.path.at("id"));
  return unchanging(
      api_json(call.backends.leaderboard.call(&Leaderboard::GetMotion, ask, file_deadline)));
}

v1::GetLapRequest lap_in_path(const Call& call) {
  const auto number = [&](const std::string& name, int most) {
    const std::int64_t value = parse_integer(call.path.at(name)).value_or(0);
    if (value < 1 || value > most) {
      throw services::Refusal(services::Reason::invalid, "The {} must be from 1 to {}.", name,
                              most);
    }
    return static_cast<int>(value);
  };
  v1::GetLapRequest ask;
  ask.set_race_id(call.path.at("id"));
  ask.set_slot(number("grid", race::max_racers) - 1);
  ask.set_lap(number("lap", race::max_laps_driven));
  return ask;
}

HttpResponse get_lap(const Call& call) {
  return unchanging(api_json(
      call.backends.leaderboard.call(&Leaderboard::GetLap, lap_in_path(call), file_deadline)));
}

HttpResponse get_ghost(const Call& call) {
  v1::GetGhostRequest ask;
  const v1::GetLapRequest& lap = *ask.mutable_lap() = lap_in_path(call);
  auto found = call.backends.leaderboard.call(&Leaderboard::GetGhost, ask, file_deadline);
  return download(std::move(*found.mutable_replay()), "application/octet-stream",
                  fmt::format("{}-{}-{}.replay", lap.race_id(), lap.slot() + 1, lap.lap()));
}

}  // namespace

std::vector<Route> result_routes() {
  return {
      {"GET", "/api/v1/results", Access::anyone_or_player, list_results},
      {"GET", "/api/v1/players/{name}/races", Access::anyone_or_player, list_results},
      {"GET", "/api/v1/races/{id}", Access::anyone, get_race},
      {"GET", "/api/v1/races/{id}/replay", Access::anyone, get_replay, file_cost},
      {"GET", "/api/v1/races/{id}/motion", Access::anyone, get_motion, 3 * file_cost},
      {"GET", "/api/v1/races/{id}/laps/{grid}/{lap}", Access::anyone, get_lap, file_cost},
      {"GET", "/api/v1/races/{id}/laps/{grid}/{lap}/ghost", Access::anyone, get_ghost, file_cost}};
}

}  // namespace hairpin::gateway
