#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>

#include "core/base/address.hpp"
#include "services/common/http_message.hpp"

namespace hairpin::services {

inline constexpr std::size_t max_request_bytes = std::size_t{64} * 1024;
inline constexpr std::size_t max_upload_bytes = std::size_t{64} << 20U;

/// One WebSocket's way out. Each may be called from any thread, and does nothing once it has
/// closed.
struct SocketOutlet {
  std::function<void(std::string)> send;
  std::function<void()> close;  ///< After what has been sent.
};

/// Takes one WebSocket's messages, one at a time. It is destroyed when the socket closes.
using ReceiveText = std::function<void(const std::string&)>;

struct HttpHandlers {
  // These two are called on worker threads, so they may block. What they throw becomes an error
  // response. The second may be empty.
  std::function<HttpResponse(const HttpRequest&)> respond;
  std::function<ReceiveText(const HttpRequest&, SocketOutlet)> open_socket;

  /// May be empty, and must not block. It is given a new connection's IP address. What it returns
  /// is held until the connection ends; if that is null, the connection is dropped.
  std::function<std::shared_ptr<void>(const std::string&)> admit = {};

  /// May be empty, and may block. It is given a request without its body, which is past
  /// `max_request_bytes`. Unless it throws or returns null, the body is then read, and what it
  /// returned is held until the answer.
  std::function<std::shared_ptr<void>(const HttpRequest&)> admit_upload = {};
};

struct HttpSettings {
  int workers = 2;
  /// For a whole request. A response gets this, and a second more for each 16 KiB.
  std::chrono::seconds timeout{20};
  /// PEM files, for TLS. They are read again when they change.
  std::filesystem::path certificate = {};
  std::filesystem::path key = {};
};

/// Serves HTTP/1.1 and WebSockets on threads of its own, for as long as it lives.
class HttpServer {
 public:
  /// Throws Error if it cannot listen at `address`, or use the certificate.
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
