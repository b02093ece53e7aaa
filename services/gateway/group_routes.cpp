// Parties, rooms and chat.

#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "core/race/settings.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/lobby_json.hpp"
#include "services/gateway/option_changes.hpp"

namespace hairpin::gateway {
namespace {

using services::HttpResponse;

v1::RoomChange read_room_change(const JsonView& body) {
  std::vector<std::string_view> keys{"name", "public", "track", "mode", "laps",
                                     "grid", "region", "ai",    "event"};
  std::ranges::copy(option_keys(), std::back_inserter(keys));
  allow_only(body, keys);
  using Change = v1::RoomChange;
  Change change;
  for (const auto& [key, text] : {std::pair{"name", &Change::mutable_name},
                                  {"track", &Change::mutable_track},
                                  {"mode", &Change::mutable_mode},
                                  {"event", &Change::mutable_event},
                                  {"region", &Change::mutable_region}}) {
    if (body.has(key)) {
      *(change.*text)() = optional_line(body, key);
    }
  }
  if (body.has("public")) {
    change.set_listed(body["public"].boolean());
  }
  if (body.has("ai")) {
    change.set_ai(body["ai"].boolean());
  }
  if (body.has("laps")) {
    change.set_laps(body["laps"].integer(1, race::max_laps));
  }
  if (body.has("grid")) {
    change.set_grid(body["grid"].integer(1, race::max_racers));
  }
  change.set_options_json(dump_json(read_option_changes(body)));
  return change;
}

v1::MemberChange read_member_change(const JsonView& body) {
  allow_only(body, {"car", "colour", "ready"});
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
  return change;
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
  return services::json_response(
      {{"rooms",
        json_array(call.backends.groups.call(&v1::Groups::Stub::ListRooms, v1::ListRoomsRequest())
                       .rooms())}});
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
                      [](Ask& ask, const Call&, const Body&) { ask.set_start(true); })};
}

}  // namespace hairpin::gateway
