#pragma once

#include <chrono>
#include <list>
#include <mutex>

#include <sys/socket.h>

#include "services/common/worker.hpp"

namespace hairpin::services {

/// Gives a deadline to a blocking call that has none, by shutting its socket down. TCP's own
/// timeouts never fire for a server that is paused, since its kernel goes on answering.
class SocketWatchdog {
  using Clock = std::chrono::steady_clock;

  struct Entry {
    int socket;
    Clock::time_point deadline;
  };

 public:
  /// Watches one call, for as long as this object lives. The socket must stay open meanwhile.
  class Watch {
   public:
    /// A `limit` of zero means no limit.
    Watch(SocketWatchdog& watchdog, int socket, std::chrono::milliseconds limit)
        : watchdog_(watchdog) {
      const std::lock_guard lock(watchdog_.mutex_);
      entry_ = watchdog_.entries_.insert(
          watchdog_.entries_.end(),
          {socket, limit.count() == 0 ? Clock::time_point::max() : Clock::now() + limit});
    }
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch() {
      const std::lock_guard lock(watchdog_.mutex_);
      watchdog_.entries_.erase(entry_);
    }

   private:
    SocketWatchdog& watchdog_;
    std::list<Entry>::iterator entry_;
  };

 private:
  void cut_overdue() {
    const std::lock_guard lock(mutex_);
    for (const Entry& entry : entries_) {
      if (Clock::now() > entry.deadline) {
        ::shutdown(entry.socket, SHUT_RDWR);
      }
    }
  }

  std::mutex mutex_;
  std::list<Entry> entries_;
  /// Last, so that it stops first.
  Worker worker_{"The watch on sockets", std::chrono::milliseconds(250), [this] { cut_overdue(); }};
};

}  // namespace hairpin::services
