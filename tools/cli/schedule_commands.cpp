#include "tools/cli/schedule_commands.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/api/now.hpp"

namespace hairpin::cli {
namespace {

Json scheduled_room(const ScheduleCommand& command) {
  Json room = command.room_json.empty() ? Json::object() : parse_json(command.room_json, "--room");
  if (!room.is_object()) {
    throw Error("--room must be a JSON object.");
  }
  room["name"] = command.name;
  for (const auto& [key, text] : {std::pair{"track", command.track},
                                  {"event", command.event},
                                  {"class", command.car_class},
                                  {"region", command.region}}) {
    if (!text.empty()) {
      room[key] = text;
    }
  }
  for (const auto& [key, count] : {std::pair{"laps", command.laps}, {"grid", command.grid}}) {
    if (count > 0) {
      room[key] = count;
    }
  }
  Json sessions = Json::array();
  for (const auto& [kind, minutes] : {std::pair{"practice", command.practice_minutes},
                                      {"qualifying", command.qualifying_minutes}}) {
    if (minutes > 0) {
      sessions.push_back({{"kind", kind}, {"minutes", minutes}});
    }
  }
  if (!sessions.empty()) {
    if (room.contains("sessions")) {
      throw Error(
          "Give the sessions in --room, or with --practice and --qualifying, but not both.");
    }
    sessions.push_back(Json::object({{"kind", "race"}}));
    room["sessions"] = sessions;
  }
  return room;
}

std::string first_start(const ScheduleCommand& command) {
  if (command.at.empty() && command.in_minutes == 0) {
    throw Error("Say when it starts, with --at or --in.");
  }
  const std::time_t later = std::time(nullptr) + std::lround(60 * command.in_minutes);
  return command.at.empty() ? fmt::format("{:%FT%T}Z", fmt::gmtime(later)) : command.at;
}

std::string schedule_line(const JsonView& json) {
  const api::ScheduledRace race = api::read_scheduled_race(json);
  return fmt::format("{}  {} {} UTC  {:<6}  {}, at {}: {}. {} of {} seats taken.\n", race.id,
                     race.starts_at.substr(0, 10), race.starts_at.substr(11, 5), race.repeat,
                     race.name, race.track, fmt::join(race.sessions, ", "), race.sign_ups,
                     race.grid);
}

}  // namespace

void schedule_add(const ScheduleCommand& command, Output& output) {
  Json body{{"starts_at", first_start(command)}, {"room", scheduled_room(command)}};
  if (!command.repeat.empty()) {
    body["repeat"] = command.repeat;
  }
  if (command.reminder_minutes > 0) {
    body["reminder_minutes"] = command.reminder_minutes;
  }
  const Json race = call_as_operator(command.server, "POST", "/api/v1/operator/schedule", body);
  output.result(race, schedule_line(JsonView(race, "The server's answer")));
}

void schedule_list(const ScheduleCommand& command, Output& output) {
  const Json answer = call_as_operator(command.server, "GET", "/api/v1/schedule", {});
  std::string lines;
  for (const JsonView& race :
       JsonView(answer, "The server's answer")["schedule"].items(0, SIZE_MAX)) {
    lines += schedule_line(race);
  }
  output.result(answer, lines.empty() ? "No race is scheduled.\n" : lines);
}

void schedule_remove(const ScheduleCommand& command, Output& output) {
  call_as_operator(command.server, "DELETE",
                   "/api/v1/operator/schedule/" + percent_encode(command.id), {});
  output.result({{"removed", true}}, fmt::format("{} is off the schedule.\n", command.id));
}

}  // namespace hairpin::cli
