#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "core/base/address.hpp"
#include "services/common/http_message.hpp"
#include "transport/tls.hpp"

namespace hairpin::services {

inline constexpr std::size_t max_request_bytes = std::size_t{64} * 1024;
inline constexpr std::size_t max_upload_bytes = std::size_t{64} << 20U;

/// Sends to one WebSocket. Both functions may be called from any thread, and do nothing once the
/// socket has closed.
struct SocketSender {
  std::function<void(std::string)> send;
  std::function<void()> close;  ///< Closes it after the queued messages have gone.
};

/// Takes one WebSocket's messages, one at a time. It is destroyed when the socket closes.
using ReceiveText = std::function<void(const std::string&)>;

/// Answers one request. Call it once, from any thread, while the server lives.
using SendResponse = std::function<void(HttpResponse)>;

struct HttpHandlers {
  // These two are called on worker threads, so they may block. An exception becomes an error
  // response. `open_socket` may be empty.
  std::function<HttpResponse(const HttpRequest&)> respond;
  std::function<ReceiveText(const HttpRequest&, SocketSender)> open_socket;

  /// If set, it is called in place of `respond`. It must not block, and may answer after it has
  /// returned.
  std::function<void(HttpRequest, SendResponse)> respond_later = {};

  /// Optional, and must not block. Decides on each new connection's peer, and again on the client
  /// that a PROXY header names. The result is held until the connection ends; a null result drops
  /// the connection.
  std::function<std::shared_ptr<void>(const Peer&)> admit = {};

  /// Optional, and must not block. Says whether an IP address may send a PROXY header.
  std::function<bool(const std::string&)> trusts_proxy = {};

  /// Optional, and may block. Decides on a request whose body is larger than `max_request_bytes`,
  /// before the body is read. It refuses by throwing or returning null. Any other result is held
  /// until the response is sent.
  std::function<std::shared_ptr<void>(const HttpRequest&)> admit_upload = {};
};

struct HttpSettings {
  int workers = 2;
  /// The time allowed for reading a whole request. A response gets this plus a second for each 16
  /// KiB, but is cut off if it makes no progress for three times this.
  std::chrono::seconds timeout{20};
  /// Gives the TLS context for each connection that begins with a handshake. If this is empty, only
  /// plain HTTP is served.
  std::function<transport::TlsContext()> tls = {};
};

/// Serves HTTP/1.1 and WebSockets on threads of its own, for as long as it lives.
class HttpServer {
 public:
  /// Throws Error if it cannot listen at `address`.
  HttpServer(const Address& address, HttpHandlers handlers, const HttpSettings& settings);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

  /// Takes no more connections, and waits up to `longest` for the requests in hand to be answered.
  void drain(std::chrono::seconds longest);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace hairpin::services
