// The daily track, medals, and a player's progress toward them.

#include <nlohmann/json.hpp>

#include "core/competition/medal.hpp"
#include "services/gateway/api_json.hpp"
#include "services/gateway/call.hpp"

namespace hairpin::gateway {
namespace {

using competition::Medal;
using Medals = v1::Medals::Stub;
using MedalMilliseconds = google::protobuf::RepeatedField<std::int32_t>;

/// Null unless the medals are ready.
Json medal_times_json(const MedalMilliseconds& times_ms) {
  Json json;
  for (int i = 0; i < times_ms.size(); ++i) {
    json[std::string(competition::medal_names.values.at(i))] = times_ms[i] / 1000.0;
  }
  return json;
}

std::optional<Medal> medal_for_time(const MedalMilliseconds& times_ms, int time_ms) {
  competition::MedalTimes times;
  for (int i = 0; i < times_ms.size(); ++i) {
    times.values.at(i) = times_ms[i];
  }
  return competition::medal_won(times, time_ms);
}

Json medal_name_json(std::optional<Medal> medal) {
  return medal ? Json(std::string(competition::medal_names[*medal])) : Json();
}

Json timed_event_json(const v1::TimedEvent& event) {
  return {{"track", event.track()},
          {"track_title", event.track_title()},
          {"track_hash", event.track_hash()},
          {"event", event.event()},
          {"event_title", event.event_title()},
          {"mode", event.mode()},
          {"car", event.car()}};
}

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

services::HttpResponse get_daily(const Call& call) {
  v1::GetDailyRequest ask;
  ask.set_date(call.request.parameter("date"));
  ask.set_limit(call.limit());
  ask.set_viewer_id(call.player_id());
  const auto daily = call.backends.medals.call(&Medals::GetDaily, ask, file_deadline);
  const auto with_medal = [&](const v1::LeaderboardEntry& entry) {
    Json row = api_json(entry);
    row["medal"] = medal_name_json(medal_for_time(daily.times_ms(), entry.time_ms()));
    return row;
  };
  Json json = timed_event_json(daily.event());
  json.update({{"date", daily.date()},
               {"ends_at", timestamp(daily.ends_at_ms())},
               {"medals_s", medal_times_json(daily.times_ms())},
               {"entries", Json::array()},
               {"total", daily.total()},
               {"own", daily.has_own() ? with_medal(daily.own()) : Json()}});
  for (const v1::LeaderboardEntry& entry : daily.entries()) {
    json["entries"].push_back(with_medal(entry));
  }
  return services::json_response(json);
}

services::HttpResponse list_past_dailies(const Call& call) {
  v1::ListPastDailiesRequest ask;
  ask.set_limit(call.limit());
  ask.set_cursor(call.request.parameter("cursor"));
  const auto page = call.backends.medals.call(&Medals::ListPastDailies, ask);
  Json days = Json::array();
  for (const v1::PastDaily& past : page.days()) {
    days.emplace_back(timed_event_json(past.event()))
        .update({{"date", past.date()},
                 {"players", past.players()},
                 {"winner", past.winner()},
                 {"best_s", past.best_ms() / 1000.0}});
  }
  return services::json_response({{"days", days}, {"next", page.next()}});
}

}  // namespace

std::vector<Route> medal_routes() {
  return {
      {"GET", "/api/v1/daily", Access::anyone_or_player, get_daily},
      {"GET", "/api/v1/daily/archive", Access::anyone, list_past_dailies},
      {"GET", "/api/v1/medals/{track}", Access::anyone, get_medals},
      {"GET", "/api/v1/medals/{track}/{medal}/ghost", Access::anyone, get_medal_ghost, file_cost},
      {"GET", "/api/v1/players/{name}/medals", Access::anyone, get_medal_progress}};
}

}  // namespace hairpin::gateway
