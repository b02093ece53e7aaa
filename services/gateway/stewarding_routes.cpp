// Protests, and stewards' decisions. The leaderboard service decides who may do what.

#include <cmath>

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/race/entrant.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/stewarding_json.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpResponse;
using services::json_response;
using Stewarding = v1::Stewarding::Stub;

/// A decision on an old race rates all its players' later races again.
constexpr std::chrono::seconds decision_deadline{30};

template <class Request>
Request stewarding_request(const Call& call) {
  Request ask;
  v1::StewardingCaller& caller = *ask.mutable_caller();
  caller.set_player_id(call.player_id());
  caller.set_name(call.caller.player().name());
  caller.set_is_staff(call.role >= Role::moderator);
  return ask;
}

std::int64_t numbered_in_path(const Call& call, const std::string& what) {
  const std::optional<std::int64_t> id = parse_integer(call.path.at(what));
  if (!id) {
    throw services::Refusal(services::Reason::not_found, "There is no {} \"{}\".", what,
                            excerpt(call.path.at(what)));
  }
  return *id;
}

int milliseconds_in(const JsonView& seconds, double least, double most) {
  return static_cast<int>(std::lround(1000 * seconds.number(least, most)));
}

v1::NamedRacer racer_in(const JsonView& body) {
  if (body.has("name") == body.has("grid")) {
    body.fail(R"(must have one of "name" and "grid")");
  }
  v1::NamedRacer racer;
  if (body.has("grid")) {
    racer.set_slot(body["grid"].integer(1, race::max_racers) - 1);
  }
  racer.set_name(optional_line(body, "name"));
  return racer;
}

/// Only the lobby knows which ways of writing a name are the same.
void add_player_id(const Call& call, v1::NamedRacer& racer) {
  if (racer.has_slot()) {
    return;
  }
  try {
    racer.set_player_id(call.backends.find_player(racer.name()).player().id());
  } catch (const services::Refusal& refusal) {
    // The name may be an AI driver's.
    if (refusal.reason() != services::Reason::not_found) {
      throw;
    }
  }
}

v1::Ruling ruling_in(const JsonView& body, bool may_dismiss) {
  const auto is_set = [&](std::string_view key) { return body.has(key) && body[key].boolean(); };
  if (std::ranges::count(std::array{body.has("add_s"), is_set("disqualify"), is_set("dismiss")},
                         true) != 1) {
    body.fail(may_dismiss ? R"(must have one of "add_s", "disqualify" and "dismiss")"
                          : R"(must have one of "add_s" and "disqualify")");
  }
  v1::Ruling ruling;
  ruling.set_add_ms(body.has("add_s") ? milliseconds_in(body["add_s"], 0.001, 3600) : 0);
  ruling.set_disqualify(is_set("disqualify"));
  ruling.set_reason(body["reason"].text());
  return ruling;
}

HttpResponse post_decision(const Call& call) {
  auto ask = stewarding_request<v1::DecideRequest>(call);
  ask.set_race_id(call.path.at("id"));
  call.read_body([&](const JsonView& body) {
    allow_only(body, {"name", "grid", "add_s", "disqualify", "reason"});
    *ask.mutable_racer() = racer_in(body);
    *ask.mutable_ruling() = ruling_in(body, false);
  });
  add_player_id(call, *ask.mutable_racer());
  const auto made = call.backends.stewarding.call(&Stewarding::Decide, ask, decision_deadline);
  return json_response({{"id", made.decision_id()}, {"race", api_json(made.race())}}, 201);
}

HttpResponse delete_decision(const Call& call) {
  auto ask = stewarding_request<v1::UndoDecisionRequest>(call);
  ask.set_race_id(call.path.at("id"));
  ask.set_decision_id(numbered_in_path(call, "decision"));
  const auto undone =
      call.backends.stewarding.call(&Stewarding::UndoDecision, ask, decision_deadline);
  return json_response({{"id", ask.decision_id()}, {"race", api_json(undone.race())}});
}

HttpResponse post_protest(const Call& call) {
  constexpr double longest_race_s = 6 * 3600;
  auto ask = stewarding_request<v1::MakeProtestRequest>(call);
  ask.set_race_id(call.path.at("id"));
  call.read_body([&](const JsonView& body) {
    allow_only(body, {"name", "grid", "at_s", "reason"});
    *ask.mutable_racer() = racer_in(body);
    ask.set_at_ms(milliseconds_in(body["at_s"], 0, longest_race_s));
    ask.set_reason(body["reason"].text());
  });
  add_player_id(call, *ask.mutable_racer());
  return json_response(
      api_json(call.backends.stewarding.call(&Stewarding::MakeProtest, ask).protest()), 201);
}

HttpResponse put_ruling(const Call& call) {
  auto ask = stewarding_request<v1::RuleOnProtestRequest>(call);
  ask.set_protest_id(numbered_in_path(call, "protest"));
  call.read_body([&](const JsonView& body) {
    allow_only(body, {"add_s", "disqualify", "dismiss", "reason"});
    *ask.mutable_ruling() = ruling_in(body, true);
  });
  return json_response(api_json(
      call.backends.stewarding.call(&Stewarding::RuleOnProtest, ask, decision_deadline).protest()));
}

HttpResponse delete_ruling(const Call& call) {
  auto ask = stewarding_request<v1::UndoRulingRequest>(call);
  ask.set_protest_id(numbered_in_path(call, "protest"));
  return json_response(api_json(
      call.backends.stewarding.call(&Stewarding::UndoRuling, ask, decision_deadline).protest()));
}

HttpResponse list_race_protests(const Call& call) {
  auto ask = stewarding_request<v1::ListRaceProtestsRequest>(call);
  ask.set_race_id(call.path.at("id"));
  const auto found = call.backends.stewarding.call(&Stewarding::ListRaceProtests, ask);
  return json_response({{"protests", json_array(found.protests())},
                        {"may_decide", found.may_decide()},
                        {"may_protest", found.may_protest()},
                        {"own_grid", found.has_own_slot() ? Json(found.own_slot() + 1) : Json()}});
}

HttpResponse list_waiting_protests(const Call& call) {
  const auto found = call.backends.stewarding.call(
      &Stewarding::ListWaitingProtests, stewarding_request<v1::ListWaitingProtestsRequest>(call));
  return json_response({{"protests", json_array(found.protests())}});
}

HttpResponse list_own_protests(const Call& call) {
  v1::ListOwnProtestsRequest ask;
  ask.set_player_id(call.player_id());
  const auto found = call.backends.stewarding.call(&Stewarding::ListOwnProtests, ask);
  return json_response({{"protests", json_array(found.protests())}});
}

}  // namespace

std::vector<Route> stewarding_routes() {
  constexpr Access either = Access::player_or_operator;
  Route decide{"POST", "/api/v1/races/{id}/decisions", either, post_decision, file_cost};
  decide.acts_on_name_in_body = true;
  return {decide,
          {"DELETE", "/api/v1/races/{id}/decisions/{decision}", either, delete_decision, file_cost},
          {"POST", "/api/v1/races/{id}/protests", Access::player, post_protest, file_cost},
          {"GET", "/api/v1/races/{id}/protests", either, list_race_protests},
          {"GET", "/api/v1/protests", either, list_waiting_protests},
          {"GET", "/api/v1/me/protests", Access::player, list_own_protests},
          {"PUT", "/api/v1/protests/{protest}/ruling", either, put_ruling, file_cost},
          {"DELETE", "/api/v1/protests/{protest}/ruling", either, delete_ruling, file_cost}};
}

}  // namespace hairpin::gateway
