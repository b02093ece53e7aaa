#pragma once

#include "client/netcode/race_thread.hpp"
#include "client/shell/screen.hpp"

namespace hairpin::screens {

/// Says when a screen should ask the server again: every few seconds, while it is on top.
class Polling {
 public:
  /// Call from `show`. If it returns true, the screen must put its request in `requests()`.
  bool is_due(shell::Screen& screen) {
    constexpr double seconds_between_polls = 5;
    if (screen.requests().busy()) {
      return false;
    }
    problem_ = screen.requests().notice;
    if (netcode::steady_seconds() < due_at_) {
      return false;
    }
    due_at_ = netcode::steady_seconds() + seconds_between_polls;
    return true;
  }

  /// Makes the next poll due at once. One that is under way may be from before a change.
  void restart(shell::Screen& screen) {
    screen.requests().cancel();
    due_at_ = 0;
  }

  /// Why the last poll failed. Unlike the queue's notice, it stays during the next one.
  const std::string& problem() const { return problem_; }

 private:
  double due_at_ = 0;  ///< s
  std::string problem_;
};

}  // namespace hairpin::screens
