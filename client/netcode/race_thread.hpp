#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "client/netcode/race_source.hpp"
#include "client/netcode/race_view.hpp"

namespace hairpin::netcode {

/// Seconds on a clock that only goes forward.
double steady_seconds();

/// Runs a race on a thread of its own, so that controls go out at 60 Hz whatever the frame rate.
class RaceThread {
 public:
  /// `source` must outlive this, and be left alone until then. `pilot` is called on the thread, and
  /// so is `after_ticks`, whether or not the race is running.
  RaceThread(RaceSource& source, Pilot pilot, std::function<void()> after_ticks = {});

  /// The race as of now, between its last two ticks, with each car's hardest hit since the last
  /// call. Throws Error if the race has been lost.
  RaceView view();

  /// Only for a race that is not online.
  void set_paused(bool paused) { paused_ = paused; }

  /// Only for a spectator.
  void follow(int racer) { followed_ = racer; }

 private:
  void run(RaceSource& source, const Pilot& pilot, const std::stop_token& stop);
  void publish(const RaceSource& source, double now);

  std::function<void()> after_ticks_;
  std::shared_ptr<const std::vector<race::Entrant>> entrants_;  ///< Copied only when they change.
  int seats_taken_ = 0;
  std::mutex mutex_;
  RaceView earlier_;
  RaceView latest_;
  double published_at_ = 0;
  std::exception_ptr failure_;
  std::atomic<bool> paused_ = false;
  std::atomic<int> followed_;
  std::jthread thread_;
};

}  // namespace hairpin::netcode
