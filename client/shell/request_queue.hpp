#pragma once

#include <chrono>
#include <deque>
#include <memory>
#include <string>

#include "client/shell/tasks.hpp"

namespace hairpin::shell {

/// Requests to a server, sent one at a time and in order. A refusal becomes `notice`, for a screen
/// to show in place, so the player loses neither the screen nor what they typed.
class RequestQueue {
 public:
  using Work = std::function<Tasks::Continuation()>;

  /// `work` runs on another thread, so it must hold copies of all that it reads.
  void ask(Work work);

  /// Call once a frame. Runs the continuation of a request that has been answered.
  void update();

  /// Calls `update` until nothing is left to do, or until `limit` has passed.
  void finish_within(std::chrono::milliseconds limit);

  /// Drops the requests that are waiting, and hangs up on the one that has been sent.
  void cancel();

  bool busy() const { return running_ || !waiting_.empty(); }
  bool threads_have_ended() const { return tasks_.threads_have_ended(); }

  /// A flag that turns true if the newest request succeeds. Null before the first request.
  std::shared_ptr<const bool> newest_success() const { return newest_success_; }

  std::string notice;  ///< What to tell the player. Each new request clears it.

 private:
  struct Request {
    Work work;
    std::shared_ptr<bool> success;
  };

  void start_next();

  std::deque<Request> waiting_;
  std::shared_ptr<bool> newest_success_;
  bool running_ = false;
  Tasks tasks_;
};

}  // namespace hairpin::shell
