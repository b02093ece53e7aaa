// The daily track, and its archive.

#include <nlohmann/json.hpp>

#include "services/gateway/api_json.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/medal_json.hpp"

namespace hairpin::gateway {
namespace {

services::HttpResponse get_daily(const Call& call) {
  v1::GetDailyRequest ask;
  ask.set_date(call.request.parameter("date"));
  ask.set_limit(call.limit());
  ask.set_viewer_id(call.player_id());
  const auto daily = call.backends.medals.call(&v1::Medals::Stub::GetDaily, ask, file_deadline);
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
  const auto page = call.backends.medals.call(&v1::Medals::Stub::ListPastDailies, ask);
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

std::vector<Route> daily_routes() {
  return {{"GET", "/api/v1/daily", Access::anyone_or_player, get_daily},
          {"GET", "/api/v1/daily/archive", Access::anyone, list_past_dailies}};
}

}  // namespace hairpin::gateway
