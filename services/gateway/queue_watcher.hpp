#pragma once

#include <map>
#include <mutex>

#include "services/common/http_server.hpp"
#include "services/gateway/backends.hpp"

namespace hairpin::gateway {

/// Asks matchmaking about all of this gateway's waiting players in one call, and tells each when
/// their race is ready. Polling leaves nothing to rebuild when either side restarts.
class QueueWatcher {
 public:
  explicit QueueWatcher(const Backends& backends) : backends_(backends) {}

  /// A ticket has one listener: a player who joins again from elsewhere hears there.
  /// `owner` tells listeners apart.
  void watch(const v1::Ticket& ticket, const void* owner, services::SendText send);

  /// False if `owner` was not the ticket's listener, or the wait has ended.
  bool forget(const v1::Ticket& ticket, const void* owner);

  void poll();
  std::size_t waiting() const;

 private:
  struct Listener {
    v1::Ticket ticket;
    const void* owner = nullptr;
    services::SendText send;
  };

  const Backends& backends_;
  mutable std::mutex mutex_;
  std::map<std::string, Listener> listeners_;  ///< By ticket id.
};

}  // namespace hairpin::gateway
