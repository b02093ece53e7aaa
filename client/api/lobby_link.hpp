#pragma once

#include <mutex>
#include <thread>
#include <vector>

#include "core/base/address.hpp"

namespace hairpin::api {

/// A signed-in player's WebSocket on a thread of its own, opened again whenever it breaks. While it
/// lives, the player keeps their place in a party or a room.
class LobbyLink {
 public:
  LobbyLink(const Address& server, const std::string& token);

  /// Dropped if the socket is down.
  void send(std::string message);

  struct News {
    std::vector<std::string> messages;
    bool reopened = false;  ///< Anything may have happened meanwhile, and the queue has been left.
    bool down = false;
  };

  /// Since the last call.
  News take_news();

 private:
  void relay(const Address& server, const std::string& token, const std::stop_token& stop);

  std::mutex mutex_;
  std::vector<std::string> outbox_;
  News news_;
  std::jthread thread_;  ///< Last, so that it stops first.
};

}  // namespace hairpin::api
