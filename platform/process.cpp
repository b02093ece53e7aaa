#include "platform/process.hpp"

#include <algorithm>
#include <csignal>

#include <fcntl.h>
#include <grp.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/error.hpp"
#include "platform/descriptor.hpp"

namespace hairpin::platform {
namespace {

int number_of(StopSignal signal) {
  switch (signal) {
    case StopSignal::interrupt:
      return SIGINT;
    case StopSignal::terminate:
      return SIGTERM;
    case StopSignal::kill:
      break;
  }
  return SIGKILL;
}

ExitStatus decode_status(int status) {
  return WIFSIGNALED(status) ? ExitStatus{.signal = WTERMSIG(status)}
                             : ExitStatus{.code = WEXITSTATUS(status)};
}

std::optional<ExitStatus> collect(ProcessId process, int options) {
  int status = 0;
  ProcessId ended = 0;
  do {
    ended = ::waitpid(process, &status, options);
  } while (ended < 0 && errno == EINTR);
  if (ended == 0) {
    return std::nullopt;
  }
  // The status is lost if this process was started with SIGCHLD ignored.
  return ended < 0 ? ExitStatus{.code = -1} : decode_status(status);
}

/// The null-terminated array that `execve` takes.
std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

// These three run between fork and exec, where only async-signal-safe calls are allowed.

bool detach() {
  sigset_t none;
  sigemptyset(&none);
  return ::setpgid(0, 0) == 0 && ::sigprocmask(SIG_SETMASK, &none, nullptr) == 0;
}

bool pass_descriptors(const Command& command) {
  const auto redirect = [](std::optional<int> from, int stream) {
    return !from || ::dup2(*from, stream) >= 0;
  };
  // Libraries open sockets without the close-on-exec flag.
  ::close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
  return redirect(command.input, STDIN_FILENO) && redirect(command.output, STDOUT_FILENO) &&
         redirect(command.errors, STDERR_FILENO) &&
         std::ranges::all_of(command.inherited,
                             [](int descriptor) { return ::fcntl(descriptor, F_SETFD, 0) == 0; });
}

bool prepare_child(const Command& command, ProcessId parent) {
  if ((command.detached && !detach()) || !pass_descriptors(command)) {
    return false;
  }
  if (!command.working_folder.empty() && ::chdir(command.working_folder.c_str()) != 0) {
    return false;
  }
  if (command.run_as && (::setgroups(0, nullptr) != 0 || ::setgid(command.run_as->group) != 0 ||
                         ::setuid(command.run_as->user) != 0)) {
    return false;
  }
  // This comes last, because a change of user would clear it.
  return ::prctl(PR_SET_PDEATHSIG, number_of(command.stop_signal)) == 0 && ::getppid() == parent;
}

ProcessId spawn(const Command& command) {
  std::vector<std::string> arguments = command.arguments;
  std::vector<std::string> variables;
  variables.reserve(command.environment.size());
  for (const auto& [name, value] : command.environment) {
    variables.push_back(fmt::format("{}={}", name, value));
  }
  const std::vector<char*> argv = pointers_to(arguments);
  const std::vector<char*> envp = pointers_to(variables);
  const ProcessId parent = ::getpid();
  const ProcessId child = ::access(argv.front(), X_OK) == 0 ? ::fork() : -1;
  if (child < 0) {
    throw Error("Cannot start {}: {}.", arguments.front(), last_system_error());
  }
  if (child == 0) {
    if (prepare_child(command, parent)) {
      ::execve(argv.front(), argv.data(), envp.data());
    }
    ::_exit(127);
  }
  return child;
}

}  // namespace

Environment own_environment() {
  Environment variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (const auto equals = text.find('='); equals != std::string_view::npos) {
      variables.emplace(text.substr(0, equals), text.substr(equals + 1));
    }
  }
  return variables;
}

bool ExitStatus::ran_out_of_cpu_time() const {
  return signal == SIGXCPU;
}

std::string ExitStatus::describe() const {
  return signal != 0 ? fmt::format("signal {}", signal) : fmt::format("exit code {}", code);
}

Process::Process(const Command& command) : id_(spawn(command)), stop_signal_(command.stop_signal) {}

std::optional<ExitStatus> Process::status() {
  if (!status_) {
    status_ = collect(id_, WNOHANG);
  }
  return status_;
}

ExitStatus Process::wait() {
  while (!status_) {
    status_ = collect(id_, 0);
  }
  return *status_;
}

void Process::stop() {
  if (!status()) {
    send_signal(id_, stop_signal_);
    wait();
  }
}

ProcessId Process::release() {
  status_ = ExitStatus{};  // The destructor then leaves the program alone.
  return id_;
}

void replace_process(std::vector<std::string> arguments) {
  const std::vector<char*> argv = pointers_to(arguments);
  ::execv(argv.front(), argv.data());
  throw Error("Cannot start {}: {}.", arguments.front(), last_system_error());
}

void send_signal(ProcessId process, StopSignal signal) {
  ::kill(process, number_of(signal));
  ::kill(process, SIGCONT);
}

std::optional<EndedChild> collect_ended_child() {
  int status = 0;
  const ProcessId child = ::waitpid(-1, &status, WNOHANG);
  if (child <= 0) {
    return std::nullopt;
  }
  return EndedChild{child, decode_status(status)};
}

bool has_children() {
  siginfo_t info{};
  return ::waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

void adopt_orphans() {
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
}

}  // namespace hairpin::platform
