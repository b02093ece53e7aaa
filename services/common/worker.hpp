#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <thread>

namespace hairpin::services {

/// Runs `task` again and again on a thread of its own, with `pause` between, until it is destroyed.
/// A failure is logged once, however often it repeats, and slows the retries.
class Worker {
 public:
  Worker(std::string name, std::chrono::milliseconds pause, std::function<void()> task,
         std::chrono::milliseconds longest_backoff = std::chrono::seconds(1))
      : Worker(
            std::move(name), pause, [task = std::move(task)](const std::stop_token&) { task(); },
            longest_backoff) {}

  /// The same for a long task, which should return early when its stop token is set.
  Worker(std::string name, std::chrono::milliseconds pause,
         std::function<void(const std::stop_token&)> task,
         std::chrono::milliseconds longest_backoff = std::chrono::seconds(1));

 private:
  std::jthread thread_;
};

}  // namespace hairpin::services
