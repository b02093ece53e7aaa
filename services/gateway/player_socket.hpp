#pragma once

#include "services/common/http_server.hpp"
#include "services/gateway/limits.hpp"
#include "services/gateway/queue_watcher.hpp"
#include "services/gateway/seat_watcher.hpp"
#include "services/gateway/view_watcher.hpp"

namespace hairpin::gateway {

/// What all players' sockets share. It must outlive them.
struct SocketContext {
  const Backends& backends;
  Limits& limits;
  QueueWatcher queue{backends};
  SeatWatcher seats{backends};
  ViewWatcher views{backends};
  std::atomic<int> sockets = 0;
  /// While this is set, a socket that closes leaves its ticket in the queue, for the player to take
  /// up through another gateway.
  std::atomic<bool> stopping = false;
};

/// Opens a signed-in player's WebSocket, over which they join and leave the queue, get their seat,
/// and hear from their party or room. Closing it leaves the queue. `address` is the one that their
/// races count against.
services::ReceiveText open_player_socket(SocketContext& context, const v1::Session& session,
                                         std::string address, services::SocketSender sender);

}  // namespace hairpin::gateway
