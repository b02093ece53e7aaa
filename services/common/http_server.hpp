#pragma once

#include <functional>
#include <memory>

#include "core/base/address.hpp"
#include "services/common/http_message.hpp"

namespace hairpin::services {

inline constexpr std::size_t max_request_bytes = std::size_t{64} * 1024;

/// Sends text down a WebSocket, from any thread. Does nothing once the socket has closed.
using SendText = std::function<void(std::string)>;

/// Takes one WebSocket's messages, one at a time. It is destroyed when the socket closes.
using ReceiveText = std::function<void(const std::string&)>;

/// All are called on worker threads, so they may block. What they throw becomes an error response.
struct HttpHandlers {
  std::function<HttpResponse(const HttpRequest&)> respond;
  std::function<ReceiveText(const HttpRequest&, SendText)> open_socket;  ///< May be empty.
};

/// Serves HTTP/1.1 and WebSockets on threads of its own, for as long as it lives.
class HttpServer {
 public:
  /// Throws Error if it cannot listen at `address`.
  HttpServer(const Address& address, HttpHandlers handlers, int workers);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace hairpin::services
