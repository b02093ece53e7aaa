#pragma once

// Logs are JSON on standard error, one object a line: time, level, service, message, and race if it
// is about one.

#include <string>

#include <spdlog/spdlog.h>

namespace hairpin::services {

void start_logging(const std::string& service);

/// A logger that adds a race's id to each line: `log_race(id).info(...)`.
spdlog::logger log_race(const std::string& race_id);

}  // namespace hairpin::services
