// The operator's schedule, and signing up for its races.

#include "services/gateway/call.hpp"
#include "services/gateway/league_json.hpp"
#include "services/gateway/league_routes.hpp"
#include "services/gateway/lobby_json.hpp"
#include "services/gateway/read_time.hpp"
#include "services/gateway/room_changes.hpp"
#include "services/gateway/social_json.hpp"

namespace hairpin::gateway {
namespace {

int read_repeat_days(const JsonView& repeat) {
  for (const auto& [name, days] : schedule_repeats) {
    if (name == repeat.text()) {
      return days;
    }
  }
  repeat.fail("must be once, daily or weekly");
}

v1::AddScheduledRaceRequest read_scheduled_race(const JsonView& body) {
  constexpr int usual_reminder_minutes = 10;
  allow_only(body, {"starts_at", "repeat", "reminder_minutes", "room"});
  v1::AddScheduledRaceRequest race;
  const auto starts_at_ms = read_time(body["starts_at"].text());
  if (!starts_at_ms) {
    body["starts_at"].fail(
        "must be a time with its zone, such as 2030-05-17T19:30Z or 2030-05-17T19:30+02:00");
  }
  race.set_starts_at_ms(*starts_at_ms);
  race.set_repeat_days(body.has("repeat") ? read_repeat_days(body["repeat"]) : 0);
  race.set_reminder_minutes(body.has("reminder_minutes") ? body["reminder_minutes"].integer(1, 60)
                                                         : usual_reminder_minutes);
  if (!body["room"].raw().is_object()) {
    body["room"].fail("must be an object");
  }
  v1::RoomChange& settings = *race.mutable_settings();
  settings = read_room_change(body["room"]);
  if (settings.has_listed() && !settings.listed()) {
    body["room"]["public"].fail("cannot be false, since anyone may join a scheduled race");
  }
  if (!settings.league().empty()) {
    body["room"]["league"].fail("cannot be given. Add a round to the league's calendar instead");
  }
  settings.set_listed(true);
  if (!settings.has_name()) {
    settings.set_name("Scheduled race");
  }
  return race;
}

services::HttpResponse list_schedule(const Call& call) {
  v1::ListScheduleRequest ask;
  ask.set_player_id(call.player_id());
  const auto listed = call.backends.social.call(&v1::Social::Stub::ListSchedule, ask);
  return services::json_response({{"schedule", json_array(listed.races())}});
}

services::HttpResponse add_to_schedule(const Call& call) {
  v1::AddScheduledRaceRequest ask;
  call.read_body([&](const JsonView& body) { ask = read_scheduled_race(body); });
  return services::json_response(
      api_json(call.backends.social.call(&v1::Social::Stub::AddScheduledRace, ask).race()), 201);
}

services::HttpResponse remove_from_schedule(const Call& call) {
  v1::RemoveScheduledRaceRequest ask;
  ask.set_id(call.path.at("id"));
  call.backends.social.call(&v1::Social::Stub::RemoveScheduledRace, ask);
  return services::json_response(Json::object());
}

services::HttpResponse set_sign_up(const Call& call) {
  v1::SetSignUpRequest ask;
  ask.set_player_id(call.player_id());
  ask.set_id(call.path.at("id"));
  ask.set_wanted(call.request.method == "PUT");
  return services::json_response(
      api_json(call.backends.social.call(&v1::Social::Stub::SetSignUp, ask).race()));
}

services::HttpResponse join_scheduled_race(const Call& call) {
  if (const std::string& id = call.path.at("id"); id.starts_with(round_reminder_prefix)) {
    return join_round(call, id.substr(round_reminder_prefix.size()));
  }
  v1::JoinScheduledRaceRequest ask;
  *ask.mutable_player() = call.caller.player();
  ask.set_id(call.path.at("id"));
  ask.set_address(call.limits.address_of(call.request));
  return services::json_response(
      api_json(call.backends.social.call(&v1::Social::Stub::JoinScheduledRace, ask).group()));
}

}  // namespace

std::vector<Route> schedule_routes() {
  return {
      {"GET", "/api/v1/schedule", Access::anyone_or_player, list_schedule},
      {"PUT", "/api/v1/schedule/{id}/sign-up", Access::player, set_sign_up},
      {"DELETE", "/api/v1/schedule/{id}/sign-up", Access::player, set_sign_up},
      {"POST", "/api/v1/schedule/{id}/join", Access::player, join_scheduled_race},
      {"POST", "/api/v1/operator/schedule", Access::server_operator, add_to_schedule},
      {"DELETE", "/api/v1/operator/schedule/{id}", Access::server_operator, remove_from_schedule}};
}

}  // namespace hairpin::gateway
