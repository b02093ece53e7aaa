#include "client/api/lobby_link.hpp"

#include <utility>

#include "transport/cancellation.hpp"
#include "transport/http_client.hpp"

namespace hairpin::api {

LobbyLink::LobbyLink(const Address& server, const std::string& token)
    : thread_([=, this](const std::stop_token& stop) {
        const transport::CancelScope scope(stop);
        for (std::chrono::seconds delay(0); !stop.stop_requested();
             delay = std::chrono::seconds(1)) {
          try {
            transport::cancellable_sleep(delay);
            relay(server, token, stop);
          } catch (const Error&) {
            const std::lock_guard lock(mutex_);
            news_.down = true;
          }
        }
      }) {}

void LobbyLink::relay(const Address& server, const std::string& token,
                      const std::stop_token& stop) {
  transport::WebSocket socket(server, {"/api/v1/socket", token, {}});
  std::unique_lock lock(mutex_);
  if (std::exchange(news_.down, false)) {
    news_.reopened = true;
    outbox_.clear();
  }
  while (!stop.stop_requested()) {
    const std::vector<std::string> outgoing = std::exchange(outbox_, {});
    lock.unlock();
    for (const std::string& message : outgoing) {
      socket.send(message);
    }
    const auto incoming = socket.receive(std::chrono::milliseconds(30));
    lock.lock();
    if (incoming) {
      news_.messages.push_back(*incoming);
    }
  }
}

void LobbyLink::send(std::string message) {
  const std::lock_guard lock(mutex_);
  outbox_.push_back(std::move(message));
}

LobbyLink::News LobbyLink::take_news() {
  const std::lock_guard lock(mutex_);
  return std::exchange(news_, {{}, false, news_.down});
}

}  // namespace hairpin::api
