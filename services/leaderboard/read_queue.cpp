#include "services/leaderboard/read_queue.hpp"

#include "services/common/rpc.hpp"

namespace hairpin::leaderboard {

std::shared_ptr<void> ReadQueue::wait_for_turn(std::size_t bytes) {
  std::unique_lock lock(mutex_);
  const auto place = waiting_.insert(waiting_.end(), bytes);
  const auto may_run = [&] {
    return place == waiting_.begin() &&
           (running_ == 0 || (running_ < limits_.running && bytes_ + bytes <= limits_.bytes));
  };
  const bool has_place = std::ssize(waiting_) <= limits_.waiting;
  while (has_place && !may_run() && !services::RpcGuard::caller_has_gone()) {
    changed_.wait_for(lock, std::chrono::milliseconds(250));
  }
  const bool runs = may_run();
  waiting_.erase(place);
  changed_.notify_all();
  if (!runs) {
    throw services::Refusal(services::Reason::full,
                            "The server is busy with other replays and tracks. Try again shortly.");
  }
  ++running_;
  bytes_ += bytes;
  lock.unlock();
  return {this, [this, bytes](void*) {
            const std::lock_guard leaving(mutex_);
            --running_;
            bytes_ -= bytes;
            changed_.notify_all();
          }};
}

int ReadQueue::waiting() const {
  const std::lock_guard lock(mutex_);
  return static_cast<int>(waiting_.size());
}

}  // namespace hairpin::leaderboard
