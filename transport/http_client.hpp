#pragma once

// HTTP and WebSocket calls behind plain types, so that only one file has to include Beast. Each
// blocks for a bounded time, or until its CancelScope is stopped, and throws Error if the server
// cannot be reached, or its key is refused. Whatever the URL, each has TLS unless it goes to a
// loopback address.

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "core/base/address.hpp"

namespace hairpin::transport {

struct HttpCall {
  std::string target;  ///< It is appended to the server's own path.
  std::string token;   ///< Sent as a bearer token, if there is one.
  std::string body;    ///< JSON
  std::string method = "GET";
  bool sends_file = false;  ///< The body is not JSON, and the answer may take minutes.
};

struct HttpReply {
  int status = 0;
  std::string body;
  int retry_after = 0;  ///< Seconds to wait, or 0 if the server did not say.
};

HttpReply http_call(const Address& server, const HttpCall& call);

class WebSocket {
 public:
  WebSocket(const Address& server, const HttpCall& call);
  WebSocket(const WebSocket&) = delete;
  WebSocket& operator=(const WebSocket&) = delete;
  ~WebSocket();

  void send(const std::string& text);

  /// The next message, if one comes within `wait`. Throws Error once the socket has closed.
  std::optional<std::string> receive(std::chrono::milliseconds wait);

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

}  // namespace hairpin::transport
