#pragma once

// `hairpin operator schedule`

#include "tools/cli/commands.hpp"

namespace hairpin::cli {

/// Empty and zero fields take the server's defaults.
struct ScheduleCommand {
  OperatorCommand server;
  std::string id;
  std::string name;
  std::string at;  ///< RFC 3339. If it is empty, the race starts after `in_minutes`.
  double in_minutes = 0;
  std::string repeat;
  int reminder_minutes = 0;
  std::string track;
  std::string event;
  std::string car_class;
  std::string region;
  int laps = 0;
  int grid = 0;
  double practice_minutes = 0;
  double qualifying_minutes = 0;
  std::string room_json;  ///< Any other settings of its room, as `POST /rooms` takes them.
};

void schedule_add(const ScheduleCommand& command, Output& output);
void schedule_list(const ScheduleCommand& command, Output& output);
void schedule_remove(const ScheduleCommand& command, Output& output);

}  // namespace hairpin::cli
