#include "tools/stack/process.hpp"

#include <algorithm>

#include <fcntl.h>
#include <grp.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "core/base/error.hpp"
#include "platform/descriptor.hpp"
#include "tools/stack/log_file.hpp"

namespace hairpin::stack {
namespace {

std::vector<std::string> environment_of(const Command& command) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    // PGHOST and its like are meant for the user's own database, not for this private one.
    if (!text.starts_with("PG") &&
        !command.environment.contains(std::string(text.substr(0, text.find('='))))) {
      entries.emplace_back(text);
    }
  }
  for (const auto& [name, value] : command.environment) {
    entries.push_back(fmt::format("{}={}", name, value));
  }
  return entries;
}

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// Between fork and exec, where only async-signal-safe calls are allowed.
bool prepare_child(const Command& command, pid_t parent, int input, int log) {
  sigset_t none;
  sigemptyset(&none);
  bool ready = ::setpgid(0, 0) == 0 && ::sigprocmask(SIG_SETMASK, &none, nullptr) == 0 &&
               ::dup2(input, STDIN_FILENO) >= 0 &&
               ::dup2(command.output.value_or(log), STDOUT_FILENO) >= 0 &&
               ::dup2(log, STDERR_FILENO) >= 0 && ::chdir("/") == 0;
  ::close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);  // Libraries open sockets without that flag.
  for (const int descriptor : command.inherited) {
    ready = ready && ::fcntl(descriptor, F_SETFD, 0) == 0;
  }
  if (command.run_as) {
    ready = ready && ::setgroups(0, nullptr) == 0 && ::setgid(command.run_as->group) == 0 &&
            ::setuid(command.run_as->user) == 0;
  }
  // After the change of user, which would clear it.
  return ready && ::prctl(PR_SET_PDEATHSIG, command.stop_signal) == 0 && ::getppid() == parent;
}

}  // namespace

pid_t spawn(const Command& command) {
  if (::access(command.arguments.front().c_str(), X_OK) != 0) {
    throw Error("Cannot start {}: {}: {}.", command.name, command.arguments.front(),
                last_system_error());
  }
  const Descriptor log = open_log(command.log);
  const Descriptor input(::open("/dev/null", O_RDONLY | O_CLOEXEC));
  std::vector<std::string> arguments = command.arguments;
  std::vector<std::string> environment = environment_of(command);
  const std::vector<char*> argv = pointers_to(arguments);
  const std::vector<char*> envp = pointers_to(environment);
  const pid_t parent = ::getpid();
  const pid_t child = ::fork();
  if (child == 0) {
    if (prepare_child(command, parent, input.get(), log.get())) {
      ::execve(argv.front(), argv.data(), envp.data());
    }
    ::_exit(127);
  }
  if (child < 0) {
    throw Error("Cannot start {}: {}.", command.name, last_system_error());
  }
  return child;
}

void wait_for_success(const Command& command, pid_t pid) {
  int status = 0;
  ::waitpid(pid, &status, 0);
  if (status != 0) {
    throw Error("{} failed with {}: {}", command.name, describe_exit(status), last_words(command));
  }
}

std::string describe_exit(int status) {
  return WIFSIGNALED(status) ? fmt::format("signal {}", WTERMSIG(status))
                             : fmt::format("exit code {}", WEXITSTATUS(status));
}

std::string last_words(const Command& command) {
  return fmt::format("{} (see {})", last_logged_line(command.log), command.log.string());
}

}  // namespace hairpin::stack
