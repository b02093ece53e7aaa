#pragma once

#include <chrono>
#include <functional>
#include <vector>

#include "tools/stack/process.hpp"

namespace hairpin::stack {

/// Keeps child processes running, and stops them all, last first, when it is destroyed.
class Supervisor {
 public:
  struct Child {
    Command command;
    platform::ProcessId pid = 0;  ///< 0 while it is down.
    std::chrono::steady_clock::time_point started;
    std::chrono::milliseconds backoff{0};
  };

  /// Takes over SIGINT, SIGTERM and SIGHUP, so construct it before any thread starts.
  Supervisor();
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  void start(Command command);

  /// Calls `check` until it stops throwing. False if a stop signal came first. Throws Error if a
  /// child dies, or if a minute goes by.
  bool wait_until(const std::function<void()>& check);

  /// Restarts children that die, and rotates their logs, until a stop signal comes. One that cannot
  /// be started is tried again later. `changed` is called after each change.
  void supervise(const std::function<void()>& changed);

  const std::vector<Child>& children() const { return children_; }

 private:
  /// Reaps the children that have exited. Returns how the last supervised one ended, or an empty
  /// string if none has.
  std::string reap();

  std::vector<Child> children_;
};

}  // namespace hairpin::stack
