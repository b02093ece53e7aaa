// Medals, and a player's progress toward them.

#include <nlohmann/json.hpp>

#include "core/competition/medal.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/medal_json.hpp"

namespace hairpin::gateway {
namespace {

using competition::Medal;
using Medals = v1::Medals::Stub;

v1::GetMedalsRequest medals_asked_for(const Call& call) {
  v1::GetMedalsRequest ask;
  ask.set_track(call.path.at("track"));
  ask.set_event(call.request.parameter("event"));
  ask.set_car(call.request.parameter("car"));
  return ask;
}

services::HttpResponse get_medals(const Call& call) {
  const auto found = call.backends.medals.call(&Medals::GetMedals, medals_asked_for(call));
  Json json = timed_event_json(found.event());
  json["state"] = found.state();
  json["medals_s"] = medal_times_json(found.times_ms());
  return services::json_response(json);
}

services::HttpResponse get_medal_ghost(const Call& call) {
  v1::GetMedalGhostRequest ask;
  *ask.mutable_medals() = medals_asked_for(call);
  ask.set_medal(call.path.at("medal"));
  auto found = call.backends.medals.call(&Medals::GetMedalGhost, ask, file_deadline);
  return download(std::move(*found.mutable_replay()), "application/octet-stream",
                  ask.medal() + ".replay");
}

services::HttpResponse get_medal_progress(const Call& call) {
  v1::GetMedalProgressRequest ask;
  ask.set_player_id(call.backends.find_player(call.path.at("name")).player().id());
  const auto progress = call.backends.medals.call(&Medals::GetMedalProgress, ask);
  competition::ByMedal<int> counts;
  Json events = Json::array();
  for (const v1::EventProgress& each : progress.events()) {
    const std::optional<Medal> medal = medal_for_time(each.times_ms(), each.best_ms());
    if (medal) {
      ++counts[*medal];
    }
    Json& event = events.emplace_back(timed_event_json(each.event()));
    event["best_s"] = each.best_ms() / 1000.0;
    event["medal"] = medal_name_json(medal);
    event["medals_s"] = medal_times_json(each.times_ms());
  }
  const v1::DailyStreak& streak = progress.streak();
  Json json{{"events", events},
            {"pending", progress.pending()},
            {"streak",
             {{"current", streak.current()},
              {"longest", streak.longest()},
              {"days", streak.days()},
              {"today", streak.today()}}}};
  for (const Medal medal : competition::all_medals) {
    json["medals"][std::string(competition::medal_names[medal])] = counts[medal];
  }
  return services::json_response(json);
}

}  // namespace

std::vector<Route> medal_routes() {
  return {
      {"GET", "/api/v1/medals/{track}", Access::anyone, get_medals},
      {"GET", "/api/v1/medals/{track}/{medal}/ghost", Access::anyone, get_medal_ghost, file_cost},
      {"GET", "/api/v1/players/{name}/medals", Access::anyone, get_medal_progress}};
}

}  // namespace hairpin::gateway
