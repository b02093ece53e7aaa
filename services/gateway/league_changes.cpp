#include "services/gateway/league_changes.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/read_time.hpp"
#include "services/gateway/room_changes.hpp"

namespace hairpin::gateway {
namespace {

constexpr int most_league_points = 1000;
constexpr int longest_league_label = 40;

/// Without the spaces at its ends.
std::string read_league_text(const JsonView& value, int fewest, int most) {
  std::string text(trimmed(value.text()));
  if (!is_printable(text) || count_characters(text) < fewest || count_characters(text) > most) {
    value.fail(fmt::format("must be one line of {} to {} characters", fewest, most));
  }
  return text;
}

std::string read_one_of(const JsonView& value, const std::vector<std::string_view>& words) {
  if (std::ranges::count(words, value.text()) == 0) {
    value.fail(fmt::format("must be one of: {}", fmt::join(words, ", ")));
  }
  return value.text();
}

void read_league_classes(const JsonView& list, v1::LeagueSettings::Classes& classes) {
  constexpr std::size_t most_classes = 8;
  for (const JsonView& item : list.items(0, most_classes)) {
    v1::LeagueClass& each = *classes.add_items();
    each.set_name(read_league_text(item["name"], 1, longest_league_label));
    allow_only(item, {"name", "car", "car_class"});
    each.set_car(optional_line(item, "car"));
    each.set_car_class(optional_line(item, "car_class"));
  }
}

void read_points_system(const JsonView& body, v1::LeagueSettings& change) {
  if (body.has("points")) {
    for (const JsonView& points : body["points"].items(1, 100)) {
      change.mutable_by_place()->add_points(points.integer(0, most_league_points));
    }
  }
  if (body.has("pole_points")) {
    change.set_pole_points(body["pole_points"].integer(0, most_league_points));
  }
  if (body.has("fastest_lap_points")) {
    change.set_fastest_lap_points(body["fastest_lap_points"].integer(0, most_league_points));
  }
  if (body.has("dropped_rounds")) {
    change.set_dropped_rounds(body["dropped_rounds"].integer(0, 99));
  }
}

void read_round_start(const JsonView& value, v1::ChangeRoundRequest& change) {
  constexpr std::int64_t year_3000_ms = 32'503'680'000'000;
  std::optional<std::int64_t> at_ms = read_time(value.text());
  change.set_is_local_time(!at_ms);
  at_ms = at_ms ? at_ms : read_time(value.text() + "Z");
  if (!at_ms || *at_ms <= 0 || *at_ms > year_3000_ms) {
    value.fail("must be a time such as 2030-05-17T19:30, in the league's zone, or with its own");
  }
  change.set_starts_at_ms(*at_ms);
}

v1::RoomChange read_round_room(const JsonView& room) {
  if (!room.raw().is_object()) {
    room.fail("must be an object");
  }
  for (const char* key : {"name", "public", "league", "order"}) {
    if (room.has(key)) {
      room[key].fail("cannot be chosen for a league's round");
    }
  }
  return read_room_change(room);
}

}  // namespace

v1::LeagueSettings read_league_change(const JsonView& body) {
  allow_only(body, {"name", "description", "public", "entry", "time_zone", "points", "pole_points",
                    "fastest_lap_points", "dropped_rounds", "classes"});
  v1::LeagueSettings change;
  if (body.has("name")) {
    change.set_name(read_league_text(body["name"], 1, 60));
  }
  if (body.has("description")) {
    change.set_description(read_league_text(body["description"], 0, 500));
  }
  if (body.has("public")) {
    change.set_listed(body["public"].boolean());
  }
  if (body.has("entry")) {
    change.set_open_entry(read_one_of(body["entry"], {"invitation", "open"}) == "open");
  }
  if (body.has("time_zone")) {
    change.set_time_zone(read_league_text(body["time_zone"], 1, 64));
  }
  if (body.has("classes")) {
    read_league_classes(body["classes"], *change.mutable_classes());
  }
  read_points_system(body, change);
  return change;
}

v1::ChangeMembershipRequest::Details read_member_details(const JsonView& body) {
  allow_only(body, {"role", "team", "class"});
  v1::ChangeMembershipRequest::Details details;
  if (body.has("role")) {
    details.set_role(read_one_of(body["role"], {"driver", "steward", "organiser"}));
  }
  if (body.has("team")) {
    details.set_team(read_league_text(body["team"], 0, longest_league_label));
  }
  if (body.has("class")) {
    details.set_class_name(read_league_text(body["class"], 0, longest_league_label));
  }
  return details;
}

v1::ChangeRoundRequest read_round_change(const JsonView& body) {
  allow_only(body, {"name", "starts_at", "opens_minutes", "counts", "room"});
  v1::ChangeRoundRequest change;
  if (body.has("name")) {
    change.set_name(read_league_text(body["name"], 0, longest_league_label));
  }
  if (body.has("starts_at")) {
    read_round_start(body["starts_at"], change);
  }
  if (body.has("opens_minutes")) {
    change.set_opens_minutes(body["opens_minutes"].integer(1, 60));
  }
  if (body.has("counts")) {
    change.set_counts(body["counts"].boolean());
  }
  if (body.has("room")) {
    *change.mutable_plan()->mutable_settings() = read_round_room(body["room"]);
  }
  return change;
}

}  // namespace hairpin::gateway
