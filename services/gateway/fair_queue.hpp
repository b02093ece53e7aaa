#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "services/common/refusal.hpp"

namespace hairpin::gateway {

struct FairQueueSettings {
  std::string what;  ///< Names the work in refusals, such as "downloads".
  int workers = 2;
  int workers_per_address = 1;
  std::size_t waiting = 512;
  std::size_t waiting_per_address = 64;
  std::chrono::seconds longest_wait{20};  ///< By then the caller has most likely gone.
};

/// Runs jobs on threads of its own. Addresses take turns, so however much one of them asks for,
/// another waits for at most one job of each. Safe to share between threads.
class FairQueue {
 public:
  /// Exactly one of the two functions is called. Neither may throw.
  struct Job {
    std::function<void()> run;
    std::function<void(const services::Refusal&)> refuse;
  };

  explicit FairQueue(FairQueueSettings settings);
  FairQueue(const FairQueue&) = delete;
  FairQueue& operator=(const FairQueue&) = delete;
  ~FairQueue() { stop(); }

  /// An empty `address` is exempt from the limits for one address.
  void submit(const std::string& address, Job job);

  /// Finishes the jobs that are running, and refuses all others from now on.
  void stop();

 private:
  struct Waiting {
    Job job;
    std::chrono::steady_clock::time_point since;
  };

  struct Line {
    std::string address;
    std::deque<Waiting> waiting = {};
    int running = 0;
  };

  void work();
  std::list<Line>::iterator next_line();
  services::Refusal busy() const;

  FairQueueSettings settings_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Line> lines_;  ///< In the order of their turns.
  std::map<std::string, std::list<Line>::iterator> line_of_;
  std::size_t waiting_ = 0;
  bool stopped_ = false;
  std::vector<std::jthread> workers_;
};

}  // namespace hairpin::gateway
