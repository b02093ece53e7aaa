#include "tools/stack/supervisor.hpp"

#include <algorithm>
#include <thread>

#include <sys/prctl.h>
#include <sys/wait.h>

#include "core/base/error.hpp"
#include "tools/stack/log_file.hpp"

namespace hairpin::stack {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

sigset_t stop_signal_set() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    sigaddset(&signals, signal);
  }
  return signals;
}

/// Sleeps a moment. True if a stop signal came.
bool stop_was_asked() {
  const sigset_t signals = stop_signal_set();
  const timespec moment{0, 50'000'000};
  return ::sigtimedwait(&signals, nullptr, &moment) > 0;
}

constexpr std::chrono::milliseconds longest_restart_backoff = 5s;

void restart(Supervisor::Child& child) {
  child.started = Clock::now();
  try {
    child.pid = spawn(child.command);
  } catch (const Error& error) {
    child.backoff = longest_restart_backoff;
    warn(error.what());
  }
}

}  // namespace

Supervisor::Supervisor() {
  sigset_t signals = stop_signal_set();
  // Under nohup, a hang-up is meant to be ignored.
  if (std::signal(SIGHUP, SIG_IGN) == SIG_IGN) {
    sigdelset(&signals, SIGHUP);
  } else {
    std::signal(SIGHUP, SIG_DFL);
  }
  ::sigprocmask(SIG_BLOCK, &signals, nullptr);
  std::signal(SIGINT, SIG_DFL);  // A shell starts background jobs with it ignored.
  std::signal(SIGPIPE, SIG_IGN);
  // The workers of a PostgreSQL that was killed become ours to collect.
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
}

Supervisor::~Supervisor() {
  const auto wait_for = [&](const auto& is_done, Clock::duration limit) {
    for (const auto end = Clock::now() + limit; !is_done() && Clock::now() < end; reap()) {
      std::this_thread::sleep_for(5ms);
    }
  };
  for (; !children_.empty(); children_.pop_back()) {
    const Child& child = children_.back();
    for (const int signal : {child.command.stop_signal, SIGKILL}) {
      if (child.pid != 0) {
        ::kill(child.pid, signal);
        ::kill(child.pid, SIGCONT);
        wait_for([&] { return child.pid == 0; }, 8s);
      }
    }
  }
  wait_for([] { return ::waitpid(-1, nullptr, WNOHANG) < 0; }, 2s);
}

void Supervisor::start(Command command) {
  const pid_t pid = spawn(command);
  children_.push_back({std::move(command), pid, Clock::now()});
}

std::string Supervisor::reap() {
  std::string news;
  int status = 0;
  for (pid_t pid = 0; (pid = ::waitpid(-1, &status, WNOHANG)) > 0;) {
    if (const auto child = std::ranges::find(children_, pid, &Child::pid);
        child != children_.end()) {
      const bool ran_a_while = Clock::now() - child->started > 2s;
      child->backoff =
          ran_a_while ? 0ms : std::clamp(2 * child->backoff, 250ms, longest_restart_backoff);
      child->pid = 0;
      news = fmt::format("{} stopped with {}: {}", child->command.name, describe_exit(status),
                         last_words(child->command));
    }
  }
  return news;
}

bool Supervisor::wait_until(const std::function<void()>& check) {
  const auto deadline = Clock::now() + 1min;
  while (!stop_was_asked()) {
    if (const std::string news = reap(); !news.empty()) {
      throw Error("{}", news);
    }
    try {
      check();
      return true;
    } catch (const Error& error) {
      if (Clock::now() > deadline) {
        throw Error("The stack did not become ready. {}", error.what());
      }
    }
  }
  return false;
}

void Supervisor::supervise(const std::function<void()>& changed) {
  while (!stop_was_asked()) {
    const std::string news = reap();
    bool any_change = !news.empty();
    if (any_change) {
      warn("Restarting, since " + news);
    }
    for (Child& child : children_) {
      rotate_log(child.command.log);
      if (child.pid == 0 && Clock::now() >= child.started + child.backoff) {
        restart(child);
        any_change = true;
      }
    }
    if (any_change) {
      changed();
    }
  }
}

}  // namespace hairpin::stack
