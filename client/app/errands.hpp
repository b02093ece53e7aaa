#pragma once

#include <functional>
#include <future>
#include <list>
#include <stop_token>

#include "transport/cancellation.hpp"

namespace hairpin::app {

/// Slow work, done away from the window's thread so that the picture never freezes.
class Errands {
 public:
  /// What is left to do on the window's thread once the work is done.
  using Sequel = std::function<void()>;

  Errands() = default;
  Errands(const Errands&) = delete;
  Errands& operator=(const Errands&) = delete;
  ~Errands() { abandon(); }

  void start(std::function<Sequel(const std::stop_token&)> work) {
    const auto run = [work = std::move(work)](const std::stop_token& stop) {
      const transport::CancelScope scope(stop);
      return work(stop);
    };
    running_.push_back({stop_.get_token(), std::async(std::launch::async, run, stop_.get_token())});
  }

  /// Asks all present work to stop, without waiting for it. Its calls to a server end at once, and
  /// its sequels and failures are dropped.
  void abandon() {
    stop_.request_stop();
    stop_ = {};
  }

  /// Runs the sequel of one errand that has ended, or throws what it threw.
  void finish_one() {
    for (auto errand = running_.begin(); errand != running_.end(); ++errand) {
      if (errand->sequel.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        Errand ended = std::move(*errand);
        running_.erase(errand);
        if (!ended.stop.stop_requested()) {
          ended.sequel.get()();
        }
        return;
      }
    }
  }

 private:
  struct Errand {
    std::stop_token stop;
    std::future<Sequel> sequel;
  };

  std::stop_source stop_;
  std::list<Errand> running_;
};

}  // namespace hairpin::app
