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
  Worker(std::string name, std::chrono::milliseconds pause, std::function<void()> task);

 private:
  std::jthread thread_;
};

}  // namespace hairpin::services
