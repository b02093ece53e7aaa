#pragma once

#include "services/gateway/queue_watcher.hpp"

namespace hairpin::gateway {

/// Opens a signed-in player's WebSocket, over which they join and leave the queue and get their
/// seat. Closing it leaves the queue. Throws Refusal for another path or a bad token.
services::ReceiveText open_player_socket(const Backends& backends, QueueWatcher& watcher,
                                         const services::HttpRequest& request,
                                         services::SendText send);

}  // namespace hairpin::gateway
