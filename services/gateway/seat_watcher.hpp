#pragma once

#include <map>
#include <mutex>

#include "services/gateway/backends.hpp"

namespace hairpin::gateway {

/// Fetches a seat for each player whom their group has called to a race, and sends it to them. It
/// keeps trying while the race moves between instances, or a service is away.
class SeatWatcher {
 public:
  struct Listener {
    std::string player_id;
    v1::RaceCall call;
    std::function<void(std::string)> send;
    std::string greeting;  ///< If there is a seat, this is sent before it.
  };

  explicit SeatWatcher(const Backends& backends) : backends_(backends) {}

  /// Replaces any earlier listener of this owner's.
  void watch(const void* owner, Listener listener);
  void forget(const void* owner);

  void poll();

 private:
  /// Returns false if it is worth asking again.
  bool deliver(const Listener& listener) const;

  const Backends& backends_;
  std::mutex mutex_;
  std::map<const void*, std::shared_ptr<const Listener>> listeners_;
};

}  // namespace hairpin::gateway
