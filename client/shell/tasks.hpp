#pragma once

#include <functional>
#include <future>
#include <list>
#include <stop_token>

#include "transport/cancellation.hpp"

namespace hairpin::shell {

/// Slow work, done away from the window's thread so that the picture never freezes.
class Tasks {
 public:
  /// What is left to do on the window's thread once the work is done.
  using Continuation = std::function<void()>;

  Tasks() = default;
  Tasks(const Tasks&) = delete;
  Tasks& operator=(const Tasks&) = delete;
  ~Tasks() { abandon(); }

  void start(std::function<Continuation(const std::stop_token&)> work) {
    const auto run = [work = std::move(work)](const std::stop_token& stop) {
      const transport::CancelScope scope(stop);
      return work(stop);
    };
    running_.push_back({stop_.get_token(), std::async(std::launch::async, run, stop_.get_token())});
  }

  /// Asks all present work to stop, without waiting for it. Its calls to a server end at once, and
  /// its continuations and failures are dropped.
  void abandon() {
    stop_.request_stop();
    stop_ = {};
  }

  /// Runs the continuation of one task that has ended, or throws what it threw.
  void finish_one() {
    for (auto task = running_.begin(); task != running_.end(); ++task) {
      if (task->continuation.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        Task ended = std::move(*task);
        running_.erase(task);
        if (!ended.stop.stop_requested()) {
          ended.continuation.get()();
        }
        return;
      }
    }
  }

 private:
  struct Task {
    std::stop_token stop;
    std::future<Continuation> continuation;
  };

  std::stop_source stop_;
  std::list<Task> running_;
};

}  // namespace hairpin::shell
