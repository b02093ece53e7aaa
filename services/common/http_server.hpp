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

/// One WebSocket's way out. Each may be called from any thread, and does nothing once it has
/// closed.
struct SocketSender {
  std::function<void(std::string)> send;
  std::function<void()> close;  ///< After what has been sent.
};

/// Takes one WebSocket's messages, one at a time. It is destroyed when the socket closes.
using ReceiveText = std::function<void(const std::string&)>;

/// Answers one request. Call it once, from any thread, while the server lives.
using SendResponse = std::function<void(HttpResponse)>;

struct HttpHandlers {
  // These two are called on worker threads, so they may block. What they throw becomes an error
  // response. The second may be empty.
  std::function<HttpResponse(const HttpRequest&)> respond;
  std::function<ReceiveText(const HttpRequest&, SocketSender)> open_socket;

  /// If set, it is called in place of `respond`. It must not block, and may answer after it has
  /// returned.
  std::function<void(HttpRequest, SendResponse)> respond_later = {};

  /// May be empty, and must not block. It is given each new connection's peer, and then the client
  /// that a PROXY header names. What it returns is held until the connection ends; if that is null,
  /// the connection is dropped.
  std::function<std::shared_ptr<void>(const Peer&)> admit = {};

  /// May be empty, and must not block. Whether this IP address may send a PROXY header.
  std::function<bool(const std::string&)> trusts_proxy = {};

  /// May be empty, and may block. It is given a request without its body, which is past
  /// `max_request_bytes`. Unless it throws or returns null, the body is then read, and what it
  /// returned is held until the answer.
  std::function<std::shared_ptr<void>(const HttpRequest&)> admit_upload = {};
};

struct HttpSettings {
  int workers = 2;
  /// For a whole request. A response gets this, and a second more for each 16 KiB, but may not
  /// stand still for three times this.
  std::chrono::seconds timeout{20};
  /// Asked for each connection that begins with a TLS handshake. If it is empty, only plain HTTP is
  /// served.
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
