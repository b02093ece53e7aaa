#pragma once

// The file that a child process logs to. NAME.log and NAME.log.old each hold about 16 MiB at most.

#include <filesystem>
#include <string>

#include "platform/descriptor.hpp"

namespace hairpin::stack {

/// Opens a log for appending. If that fails, as on a full disk, it warns and opens /dev/null: a
/// server with no log is better than none.
Descriptor open_log(const std::filesystem::path& log);

/// If the log has grown too long, moves its end to NAME.log.old and empties it. Its writers need
/// not know. Never throws for want of space.
void rotate_log(const std::filesystem::path& log);

/// The last line that is not blank.
std::string last_logged_line(const std::filesystem::path& log);

/// Prints a line on standard error. It never throws, since that may be on a full disk too.
void warn(const std::string& line);

}  // namespace hairpin::stack
