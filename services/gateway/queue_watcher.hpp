#pragma once

#include <map>
#include <mutex>

#include "services/gateway/backends.hpp"

namespace hairpin::gateway {

/// Asks matchmaking about all of this gateway's waiting players in one call, and tells each when
/// their race is ready. Polling leaves nothing to rebuild when either side restarts.
class QueueWatcher {
 public:
  struct Listener {
    v1::Ticket ticket;
    const void* owner = nullptr;  ///< Tells listeners apart.
    std::function<void(std::string)> send;
    /// An optional message that is sent first, once the ticket proves to be alive. If the ticket
    /// has already gone, nothing is sent at all.
    std::string greeting;
  };

  explicit QueueWatcher(const Backends& backends) : backends_(backends) {}

  /// Replaces any earlier listener for this player's ticket, so a player who joins again from
  /// elsewhere gets the answer there.
  void watch(Listener listener);

  /// Stops listening. Returns false if `owner` was not the ticket's listener, or the wait has
  /// ended.
  bool forget(const v1::Ticket& ticket, const void* owner);

  void poll();
  std::size_t waiting() const;

 private:
  const Backends& backends_;
  mutable std::mutex mutex_;
  std::map<std::string, Listener> listeners_;  ///< By ticket and player.
};

/// The message that tells a player that they are no longer in the queue.
std::string left_message(std::string_view code, std::string_view reason);

}  // namespace hairpin::gateway
