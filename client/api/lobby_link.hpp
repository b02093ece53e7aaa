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

  /// The message is dropped if the socket is down.
  void send(std::string message);

  struct News {
    std::vector<std::string> messages;
    bool reopened = false;  ///< Messages may have been missed, and the player is in no queue.
    bool down = false;
  };

  /// What has happened since the last call.
  News take_news();

 private:
  void relay(const Address& server, const std::string& token, const std::stop_token& stop);

  std::mutex mutex_;
  std::vector<std::string> outbox_;
  News news_;
  std::jthread thread_;  ///< Last, so that it stops first.
};

}  // namespace hairpin::api
