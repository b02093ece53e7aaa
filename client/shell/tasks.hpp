#pragma once

#include <functional>
#include <future>
#include <list>
#include <stop_token>

namespace hairpin::shell {

/// Slow work, done away from the window's thread so that the picture never freezes. Destroying this
/// abandons the work, and waits for its threads to end.
class Tasks {
 public:
  /// What is left to do on the window's thread once the work is done.
  using Continuation = std::function<void()>;

  Tasks() = default;
  Tasks(const Tasks&) = delete;
  Tasks& operator=(const Tasks&) = delete;
  ~Tasks() { abandon(); }

  /// `work` runs on another thread, so it must hold copies of all that it reads.
  void start(std::function<Continuation(const std::stop_token&)> work);

  /// Asks all present work to stop, without waiting for it. Its calls to a server end at once, and
  /// its continuations and failures are dropped.
  void abandon();

  /// Runs the continuation of one task that has ended, or throws what the task threw.
  void finish_one();

  /// Whether every thread has ended, so that destroying this would not wait.
  bool threads_have_ended() const;

 private:
  struct Task {
    std::stop_token stop;
    std::future<Continuation> continuation;

    bool has_ended() const;
  };

  std::stop_source stop_;
  std::list<Task> running_;
};

}  // namespace hairpin::shell
