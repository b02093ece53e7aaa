#pragma once

#include <atomic>
#include <mutex>

#include "services/common/worker.hpp"

namespace hairpin::services {

/// Whether a service can do its job, as of a moment ago. The checks run on a thread of their own,
/// so that one which hangs on a paused store reads as not ready, and holds no probe up.
class Readiness {
 public:
  /// `check` throws to say why the service is not ready.
  explicit Readiness(const std::function<void()>& check);

  /// Why the service is not ready, or an empty string if it is.
  std::string why_not() const;

  /// Rethrows a ForeignSchema that a check has thrown.
  void raise_if_fatal() const;

  /// After this, the service is never ready again.
  void begin_draining() { draining_ = true; }

 private:
  using Clock = std::chrono::steady_clock;

  mutable std::mutex mutex_;
  std::string why_not_ = "It is starting.";
  std::exception_ptr fatal_;
  Clock::time_point checked_at_ = Clock::now();
  std::atomic<bool> draining_ = false;
  Worker worker_;  ///< Last, so that it stops first.
};

}  // namespace hairpin::services
