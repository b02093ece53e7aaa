#pragma once

#include <csignal>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace hairpin::stack {

struct Identity {
  uid_t user;
  gid_t group;
};

struct Command {
  std::string name;
  std::vector<std::string> arguments;  ///< The program's path first.
  /// Secrets go here, since arguments are visible to every user. Other HAIRPIN_ variables pass
  /// through.
  std::map<std::string, std::string> environment;
  std::filesystem::path log;
  std::optional<Identity> run_as;
  std::vector<int> inherited;  ///< Descriptors that stay open in the child.
  int stop_signal = SIGTERM;
  std::optional<int> output = std::nullopt;  ///< A descriptor for standard output, if not the log.
};

/// Starts a child in a process group of its own, so that Ctrl-C reaches only us. It is sent its
/// stop signal if we die, however we die.
pid_t spawn(const Command& command);

/// Waits for a command that was spawned. Throws Error, with the end of its log, if it fails.
void wait_for_success(const Command& command, pid_t pid);

inline void run_to_end(const Command& command) {
  wait_for_success(command, spawn(command));
}

/// "exit code 1" or "signal 9", from a `waitpid` status.
std::string describe_exit(int status);

/// The last line that a command logged.
std::string last_words(const Command& command);

}  // namespace hairpin::stack
