// Parties, rooms, their weekends, and chat.

#include <climits>

#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/lobby_json.hpp"
#include "services/gateway/room_changes.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpResponse;

v1::MemberChange read_member_change(const JsonView& body) {
  allow_only(body, {"car", "colour", "ready", "spectator"});
  v1::MemberChange change;
  if (body.has("car")) {
    change.set_car(optional_line(body, "car"));
  }
  if (body.has("colour")) {
    const std::string colour = body["colour"].text();
    if (!colour.starts_with('#') || !is_hex(colour.substr(1), 6)) {
      body["colour"].fail("must be like \"#1f7bea\"");
    }
    change.set_colour(std::stoi(colour.substr(1), nullptr, 16));
  }
  if (body.has("ready")) {
    change.set_ready(body["ready"].boolean());
  }
  if (body.has("spectator")) {
    change.set_spectator(body["spectator"].boolean());
  }
  return change;
}

bool optional_flag(const JsonView& body, std::string_view key) {
  return body.has(key) && body[key].boolean();
}

using FillAction = void (*)(v1::ActRequest& ask, const Call& call, const JsonView& body);

/// Makes a route that performs one action as the caller, and answers with their group.
Route group_route(std::string_view method, std::string_view path, FillAction fill,
                  int status = 200) {
  return {method, path, Access::player, [=](const Call& call) {
            v1::ActRequest ask;
            *ask.mutable_player() = call.caller.player();
            ask.set_address(call.limits.address_of(call.request));
            call.read_body([&](const JsonView& body) { fill(ask, call, body); });
            const v1::ActResponse answer = call.backends.groups.call(&v1::Groups::Stub::Act, ask);
            Json group = answer.has_group() ? api_json(answer.group()) : Json::object();
            if (answer.has_group()) {
              group["chat"] = json_array(answer.group().chat());
            }
            return services::json_response(group, status);
          }};
}

HttpResponse list_rooms(const Call& call) {
  v1::ListRoomsResponse listed =
      call.backends.groups.call(&v1::Groups::Stub::ListRooms, v1::ListRoomsRequest());
  for (v1::Group& room : *listed.mutable_rooms()) {
    // The room may have been private when they were driven.
    room.clear_last_session();
    room.clear_standings();
    // A steward may host a public room for an unlisted league, whose id is its link.
    if (room.room().league_round().empty()) {
      room.mutable_room()->clear_league();
    }
    if (room.has_weekend()) {
      auto& heats = *room.mutable_weekend()->mutable_heats();
      heats.erase(
          std::remove_if(heats.begin(), heats.end(),
                         [](const v1::Heat& heat) { return heat.order().format().is_private(); }),
          heats.end());
    }
  }
  return services::json_response({{"rooms", json_array(listed.rooms())}});
}

}  // namespace

std::vector<Route> group_routes() {
  using Ask = v1::ActRequest;
  using Body = JsonView;
  return {{"GET", "/api/v1/rooms", Access::anyone, list_rooms},
          group_route(
              "POST", "/api/v1/rooms",
              [](Ask& ask, const Call&, const Body& body) {
                *ask.mutable_create_room() = read_room_change(body);
              },
              201),
          group_route(
              "POST", "/api/v1/parties",
              [](Ask& ask, const Call&, const Body&) { ask.set_create_party(true); }, 201),
          group_route("PUT", "/api/v1/group",
                      [](Ask& ask, const Call& call, const Body& body) {
                        call.limits.count_code(call.player_id());
                        ask.set_join_code(body["code"].text());
                        ask.set_as_spectator(optional_flag(body, "spectator"));
                      }),
          group_route("GET", "/api/v1/group", [](Ask&, const Call&, const Body&) {}),
          group_route("DELETE", "/api/v1/group",
                      [](Ask& ask, const Call&, const Body&) { ask.set_leave(true); }),
          group_route("PATCH", "/api/v1/group/me",
                      [](Ask& ask, const Call&, const Body& body) {
                        *ask.mutable_change_self() = read_member_change(body);
                      }),
          group_route("POST", "/api/v1/group/chat",
                      [](Ask& ask, const Call& call, const Body& body) {
                        call.limits.count_chat(call.player_id());
                        ask.set_say(body["text"].text());
                      }),
          group_route("PATCH", "/api/v1/group/room",
                      [](Ask& ask, const Call&, const Body& body) {
                        *ask.mutable_change_room() = read_room_change(body);
                      }),
          group_route("PUT", "/api/v1/group/host",
                      [](Ask& ask, const Call&, const Body& body) {
                        ask.set_make_host(body["name"].text());
                      }),
          group_route("DELETE", "/api/v1/group/members/{name}",
                      [](Ask& ask, const Call& call, const Body&) {
                        ask.set_remove(call.path.at("name"));
                      }),
          group_route("POST", "/api/v1/group/start",
                      [](Ask& ask, const Call&, const Body& body) {
                        ask.set_start(true);
                        ask.set_without_unready(optional_flag(body, "without_unready"));
                      }),
          group_route("POST", "/api/v1/group/session",
                      [](Ask& ask, const Call&, const Body&) { ask.set_enter_session(true); }),
          group_route("POST", "/api/v1/group/skip",
                      [](Ask& ask, const Call&, const Body&) { ask.set_skip(true); }),
          group_route("POST", "/api/v1/group/restart",
                      [](Ask& ask, const Call&, const Body&) { ask.set_restart(true); }),
          group_route("DELETE", "/api/v1/group/weekend",
                      [](Ask& ask, const Call&, const Body&) { ask.set_stop(true); }),
          group_route("PUT", "/api/v1/group/vote", [](Ask& ask, const Call&, const Body& body) {
            ask.set_vote(body["choice"].integer(1, INT_MAX));
          })};
}

}  // namespace hairpin::gateway
