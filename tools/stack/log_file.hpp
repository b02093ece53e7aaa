#pragma once

// The file that a child process logs to. NAME.log and NAME.log.old each hold about 16 MiB at most.

#include <filesystem>
#include <string>

#include "platform/descriptor.hpp"

namespace hairpin::stack {

/// For appending. If that fails, as on a full disk, it says so and opens /dev/null: a server with
/// no log is better than none.
Descriptor open_log(const std::filesystem::path& log);

/// If the log has grown too long, moves its end to NAME.log.old and empties it. Its writers need
/// not know. Never throws for want of space.
void rotate_log(const std::filesystem::path& log);

/// The last line that is not blank.
std::string last_logged_line(const std::filesystem::path& log);

/// A line on standard error, which may be on the full disk too.
void warn(const std::string& line);

}  // namespace hairpin::stack
