#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "platform/process.hpp"

namespace hairpin::stack {

/// One of the stack's programs, which writes to a log file.
struct Command {
  std::string name;
  std::vector<std::string> arguments;  ///< The program's path comes first.
  /// Added to this process's variables. Secrets go here, since every user can see arguments.
  platform::Environment environment;
  std::filesystem::path log;
  std::optional<platform::SystemUser> run_as;
  std::vector<int> inherited;  ///< Descriptors that stay open in the child.
  platform::StopSignal stop_signal = platform::StopSignal::terminate;
  std::optional<int> output = std::nullopt;  ///< A descriptor for standard output, if not the log.
};

/// Starts the command so that Ctrl-C reaches only this process. The child is sent its stop signal
/// if this process dies. Throws Error.
platform::Process start_process(const Command& command);

/// Throws Error, with the end of the command's log, unless `status` is a success.
void require_success(const Command& command, platform::ExitStatus status);

inline void run_to_end(const Command& command) {
  require_success(command, start_process(command).wait());
}

/// The last line that a command logged, and where its log is.
std::string last_words(const Command& command);

}  // namespace hairpin::stack
