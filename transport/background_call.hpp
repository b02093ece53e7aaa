#pragma once

#include <functional>
#include <future>
#include <thread>

#include "transport/cancellation.hpp"

namespace hairpin::transport {

/// Runs calls to a server on a thread of their own. It is read like a future. Destroying or
/// replacing it cancels the calls, whereas the future of std::async would wait for them.
template <class Result>
class BackgroundCall {
 public:
  BackgroundCall() = default;

  explicit BackgroundCall(std::function<Result()> work) {
    std::packaged_task<Result()> task(std::move(work));
    result_ = task.get_future();
    thread_ = std::jthread([task = std::move(task)](const std::stop_token& stop) mutable {
      const CancelScope scope(stop);
      task();
    });
  }

  bool valid() const { return result_.valid(); }
  std::future_status wait_for(std::chrono::milliseconds wait) const {
    return result_.wait_for(wait);
  }
  Result get() { return result_.get(); }

 private:
  std::future<Result> result_;
  std::jthread thread_;
};

}  // namespace hairpin::transport
