#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

#include "services/common/refusal.hpp"

namespace hairpin::services {

/// Limits how many callers use a store at once, and admits them in order of arrival. The last place
/// is reserved for a thread that already holds one, so that callers who need two cannot deadlock.
class ConnectionLimit {
 public:
  /// `places` is at least 2.
  ConnectionLimit(int places, std::chrono::milliseconds longest_wait)
      : places_(places), longest_wait_(longest_wait) {}

  class Place {
   public:
    /// Waits for a place. Throws Refusal if none comes free in time.
    explicit Place(ConnectionLimit& limit) : limit_(limit), holder_(limit.enter()) {}
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;
    ~Place() { limit_.leave(holder_); }

   private:
    ConnectionLimit& limit_;
    std::list<std::thread::id>::iterator holder_;
  };

 private:
  using Threads = std::list<std::thread::id>;

  Threads::iterator enter() {
    std::unique_lock lock(mutex_);
    const std::thread::id self = std::this_thread::get_id();
    const bool is_nested = std::find(holders_.begin(), holders_.end(), self) != holders_.end();
    const auto turn = waiters_.insert(is_nested ? waiters_.begin() : waiters_.end(), self);
    const bool admitted = changed_.wait_for(lock, longest_wait_, [&] {
      return turn == waiters_.begin() && std::ssize(holders_) < places_ - (is_nested ? 0 : 1);
    });
    waiters_.erase(turn);
    changed_.notify_all();
    if (!admitted) {
      throw Refusal(Reason::unavailable, "The database is busy. Try again in a moment.");
    }
    return holders_.insert(holders_.end(), self);
  }

  void leave(Threads::iterator holder) {
    const std::lock_guard lock(mutex_);
    holders_.erase(holder);
    changed_.notify_all();
  }

  int places_;
  std::chrono::milliseconds longest_wait_;
  std::mutex mutex_;
  std::condition_variable changed_;
  Threads holders_;
  Threads waiters_;
};

}  // namespace hairpin::services
