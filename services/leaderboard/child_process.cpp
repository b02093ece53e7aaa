#include "services/leaderboard/child_process.hpp"

#include <csignal>
#include <thread>

#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include "core/base/error.hpp"
#include "platform/descriptor.hpp"

namespace hairpin::leaderboard {
namespace {

pid_t start_child(const std::filesystem::path& program, std::vector<std::string> words,
                  const Descriptor& input, const Descriptor& output) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.get(), STDOUT_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  // It gets none of this process's secrets.
  const char* share = std::getenv("HAIRPIN_SHARE");
  std::string variable = fmt::format("HAIRPIN_SHARE={}", share == nullptr ? "" : share);
  std::string name = program;
  std::vector<char*> arguments{name.data()};
  for (std::string& word : words) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  const std::array<char*, 2> environment{share == nullptr ? nullptr : variable.data(), nullptr};
  pid_t child = 0;
  errno =
      posix_spawn(&child, name.c_str(), &actions, nullptr, arguments.data(), environment.data());
  const std::string fault = errno == 0 ? "" : last_system_error();
  posix_spawn_file_actions_destroy(&actions);
  if (!fault.empty()) {
    throw Error("Cannot start {}: {}.", name, fault);
  }
  return child;
}

/// A child process, which does not outlive this.
class Child {
 public:
  explicit Child(pid_t pid) : pid_(pid) {}
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (!ended()) {
      ::kill(pid_, SIGKILL);
      ::waitpid(pid_, nullptr, 0);
    }
  }

  bool ended() {
    ended_ = ended_ || ::waitpid(pid_, &status_, WNOHANG) != 0;
    return ended_;
  }
  int status() const { return status_; }

 private:
  pid_t pid_;
  bool ended_ = false;
  int status_ = -1;
};

}  // namespace

ChildOutcome run_child(const std::filesystem::path& program, std::vector<std::string> arguments,
                       std::string_view input, const std::function<bool()>& keep_waiting) {
  const Descriptor in(::memfd_create("input", MFD_CLOEXEC));
  const Descriptor out(::memfd_create("output", MFD_CLOEXEC));
  if (!in || !out || ::pwrite(in.get(), input.data(), input.size(), 0) != std::ssize(input)) {
    throw Error("Cannot hand work to {}: {}.", program.string(), last_system_error());
  }
  Child child(start_child(program, std::move(arguments), in, out));
  while (!child.ended()) {
    if (!keep_waiting()) {
      return {.output = {}, .was_stopped = true};
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  std::string output(std::max<off_t>(::lseek(out.get(), 0, SEEK_END), 0), '\0');
  output.resize(std::max<ssize_t>(::pread(out.get(), output.data(), output.size(), 0), 0));
  const int status = child.status();
  return {std::move(output), status == 0, false, WIFSIGNALED(status) ? WTERMSIG(status) : 0};
}

}  // namespace hairpin::leaderboard
