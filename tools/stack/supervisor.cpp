#include "tools/stack/supervisor.hpp"

#include <algorithm>
#include <thread>

#include "core/base/error.hpp"
#include "platform/signals.hpp"
#include "tools/stack/log_file.hpp"

namespace hairpin::stack {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// Sleeps a moment. True if a stop signal came.
bool stop_was_asked() {
  return platform::wait_for_stop_signal(50ms).has_value();
}

constexpr std::chrono::milliseconds longest_restart_backoff = 5s;

void restart(Supervisor::Child& child) {
  child.started = Clock::now();
  try {
    child.pid = start_process(child.command).release();
  } catch (const Error& error) {
    child.backoff = longest_restart_backoff;
    warn(error.what());
  }
}

}  // namespace

Supervisor::Supervisor() {
  platform::hold_stop_signals();
  platform::hold_hang_up_signal();
  // The workers of a PostgreSQL that was killed become ours to collect.
  platform::adopt_orphans();
}

Supervisor::~Supervisor() {
  const auto wait_for = [&](const auto& is_done, Clock::duration limit) {
    for (const auto end = Clock::now() + limit; !is_done() && Clock::now() < end; reap()) {
      std::this_thread::sleep_for(5ms);
    }
  };
  for (; !children_.empty(); children_.pop_back()) {
    const Child& child = children_.back();
    for (const auto signal : {child.command.stop_signal, platform::StopSignal::kill}) {
      if (child.pid != 0) {
        platform::send_signal(child.pid, signal);
        wait_for([&] { return child.pid == 0; }, 8s);
      }
    }
  }
  wait_for([] { return !platform::has_children(); }, 2s);
}

void Supervisor::start(Command command) {
  const platform::ProcessId pid = start_process(command).release();
  children_.push_back({std::move(command), pid, Clock::now()});
}

std::string Supervisor::reap() {
  std::string news;
  while (const auto ended = platform::collect_ended_child()) {
    if (const auto child = std::ranges::find(children_, ended->id, &Child::pid);
        child != children_.end()) {
      const bool ran_a_while = Clock::now() - child->started > 2s;
      child->backoff =
          ran_a_while ? 0ms : std::clamp(2 * child->backoff, 250ms, longest_restart_backoff);
      child->pid = 0;
      news = fmt::format("{} stopped with {}: {}", child->command.name, ended->status.describe(),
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
