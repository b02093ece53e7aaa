#pragma once

#include <memory>

#include "core/base/address.hpp"
#include "services/common/metrics.hpp"
#include "services/race_instance/race_host.hpp"

namespace hairpin::race_instance {

/// Gives a RaceHost its UDP socket, its 60 Hz clock, the one thread that it may be touched on, and
/// another for its replays.
class SimulationThread {
 public:
  /// Throws Error if it cannot listen at `address`. Port 0 picks a free one. A `fast_clock` lets
  /// drivers hurry their race.
  explicit SimulationThread(const Address& address, bool fast_clock = false);
  SimulationThread(const SimulationThread&) = delete;
  SimulationThread& operator=(const SimulationThread&) = delete;
  ~SimulationThread();

  /// Runs `task` between two ticks, and waits for it. What it throws is thrown here.
  void call(const std::function<void(RaceHost&)>& task);

  /// Copies of the host's figures, which any thread may read.
  struct Figures {
    std::atomic<int> races_open = 0;
    std::atomic<int> clients = 0;
    std::atomic<std::int64_t> packets_expected = 0;
    std::atomic<std::int64_t> packets_received = 0;
  };

  const Figures& figures() const;
  int port() const;
  int races_running() const;
  std::int64_t packets_refused() const;

  bool has_fast_clock() const;
  /// See LoadMeter.
  double load() const;
  /// Seconds from when each tick was due until its snapshots had gone.
  const services::Histogram& tick_times() const;

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace hairpin::race_instance
