#pragma once

#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>

namespace hairpin::leaderboard {

struct ReadLimits {
  int running = 2;
  /// The memory for all running reads. A larger read runs alone.
  std::size_t bytes = std::size_t{96} << 20U;
  int waiting = 64;
};

/// Lets one kind of heavy read run a few at a time, in the order that they came. Safe to share
/// between threads.
class ReadQueue {
 public:
  explicit ReadQueue(ReadLimits limits = {}) : limits_(limits) {}

  /// Waits until there is room for a read that needs `bytes` of memory, and holds that room for as
  /// long as the answer lives. Throws Refusal if too many are waiting, or the caller has gone.
  [[nodiscard]] std::shared_ptr<void> wait_for_turn(std::size_t bytes = 0);

  int waiting() const;

 private:
  const ReadLimits limits_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::list<std::size_t> waiting_;  ///< The bytes that each needs.
  int running_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace hairpin::leaderboard
