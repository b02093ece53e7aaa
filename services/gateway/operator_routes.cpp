// The server as its operator sees it: settings, rotation, health, failed checks and the audit log.

#include "core/base/text.hpp"
#include "services/common/message_json.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/staff_json.hpp"

namespace hairpin::gateway {
namespace {

services::HttpResponse show_message(const Call& call) {
  return services::json_response({{"message", call.backends.message_of_the_day()}});
}

services::HttpResponse change_settings(const Call& call) {
  v1::ChangeServerSettingsRequest ask;
  if (call.request.method == "PATCH") {
    call.read_body([&](const JsonView& body) {
      allow_only(body, {"sign_ups_open", "message"});
      if (body.has("sign_ups_open")) {
        ask.set_sign_ups_open(body["sign_ups_open"].boolean());
      }
      if (body.has("message")) {
        ask.set_message(optional_line(body, "message"));
      }
    });
  }
  return services::json_response(services::message_to_json(
      call.backends.staff.call(&v1::Staff::Stub::ChangeServerSettings, ask)));
}

services::HttpResponse change_rotation(const Call& call) {
  constexpr std::size_t most_tracks = 100;
  v1::ChangeRotationRequest ask;
  if (call.request.method == "PUT") {
    ask.set_change(true);
    call.read_body([&](const JsonView& body) {
      allow_only(body, {"tracks"});
      for (const JsonView& track : body["tracks"].items(0, most_tracks)) {
        ask.add_tracks(track.text());
      }
    });
  }
  return services::json_response(
      services::message_to_json(call.backends.staff.call(&v1::Staff::Stub::ChangeRotation, ask)));
}

services::HttpResponse list_failed_checks(const Call& call) {
  const auto failed =
      call.backends.checks.call(&v1::Checks::Stub::ListFailedChecks, v1::ListFailedChecksRequest());
  return services::json_response({{"races", json_array(failed.races())}});
}

/// Why a service cannot do its job, or an empty string if it can.
std::string problem_of(const services::RpcChannel& service) {
  try {
    service.check_serving();
    return {};
  } catch (const services::Refusal& refusal) {
    return refusal.what();
  }
}

/// Health is read when something is down, so each part that cannot be had is null.
Json null_if_refused(const std::function<Json()>& read) {
  try {
    return read();
  } catch (const services::Refusal&) {
    return {};
  }
}

services::HttpResponse show_health(const Call& call) {
  static constexpr std::chrono::seconds deadline{2};
  const Backends& backends = call.backends;
  const std::map<std::string, std::string> problems{
      {"gateway", ""},
      {"lobby", problem_of(backends.lobby)},
      {"matchmaking", problem_of(backends.matchmaking)},
      {"leaderboard", problem_of(backends.leaderboard)}};
  Json states = Json::array();
  for (const auto& [name, problem] : problems) {
    states.push_back({{"name", name}, {"ready", problem.empty()}, {"problem", problem}});
  }
  const Json instances = null_if_refused([&]() -> Json {
    return services::message_to_json(backends.instances.call(&v1::Instances::Stub::ListInstances,
                                                             v1::ListInstancesRequest(), deadline))
        .at("instances");
  });
  const Json database = null_if_refused([&] {
    return api_json(backends.staff.call(&v1::Staff::Stub::MeasureDatabase,
                                        v1::MeasureDatabaseRequest(), deadline));
  });
  return services::json_response(
      {{"services", states}, {"instances", instances}, {"database", database}});
}

services::HttpResponse list_audit(const Call& call) {
  v1::ListAuditRequest ask;
  ask.set_kind(call.request.parameter("kind"));
  if (!ask.kind().empty() && ask.kind() != "act" && ask.kind() != "failed_sign_in") {
    throw services::Refusal(services::Reason::invalid, "The kind must be act or failed_sign_in.");
  }
  if (const std::string name = call.request.parameter("name"); !name.empty()) {
    ask.set_player_id(call.backends.find_player(name).player().id());
  }
  if (const std::string cursor = call.request.parameter("cursor"); !cursor.empty()) {
    ask.set_before_id(parse_integer(cursor).value_or(0));
    if (ask.before_id() <= 0) {
      throw services::Refusal(services::Reason::invalid,
                              "The cursor is not valid. Use the \"next\" of the page before.");
    }
  }
  ask.set_text(call.request.parameter("search"));
  ask.set_limit(call.checked_limit());
  const auto page = call.backends.staff.call(&v1::Staff::Stub::ListAudit, ask);
  return services::json_response(
      {{"entries", json_array(page.entries())},
       {"next", page.more() ? std::to_string(page.entries().rbegin()->id()) : ""}});
}

}  // namespace

std::vector<Route> operator_routes() {
  return {{"GET", "/api/v1/message", Access::anyone, show_message},
          {"GET", "/api/v1/operator/settings", Access::server_operator, change_settings},
          {"PATCH", "/api/v1/operator/settings", Access::server_operator, change_settings},
          {"GET", "/api/v1/operator/rotation", Access::server_operator, change_rotation},
          {"PUT", "/api/v1/operator/rotation", Access::server_operator, change_rotation},
          {"GET", "/api/v1/operator/checks", Access::moderator, list_failed_checks},
          {"GET", "/api/v1/operator/health", Access::server_operator, show_health},
          {"GET", "/api/v1/operator/audit", Access::server_operator, list_audit}};
}

}  // namespace hairpin::gateway
