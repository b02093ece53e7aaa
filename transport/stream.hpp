#pragma once

// The stream under both users of Beast, which are the HTTP server and the HTTP client.

#include <functional>
#include <memory>
#include <vector>

#include <boost/beast/core/role.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "transport/tls.hpp"

namespace hairpin::transport {

/// A TCP stream, with or without TLS. It is one type either way, so Beast is compiled only once.
/// Its io_context must be run by one thread.
class Stream {
 public:
  using executor_type = boost::beast::tcp_stream::executor_type;
  using Done = std::function<void(boost::beast::error_code, std::size_t)>;

  explicit Stream(boost::asio::ip::tcp::socket socket);
  Stream(Stream&& other) noexcept;
  ~Stream();

  /// Runs the TLS handshake. A client gives the `host` that the certificate must be for, and a
  /// server gives none.
  void start_tls(const TlsContext& context, const std::string& host, const Done& done);

  /// Returns the server's key, after a client's handshake. Throws Error if it showed no
  /// certificate.
  PeerKey peer_key() const;

  executor_type get_executor() { return tcp_->get_executor(); }
  boost::beast::tcp_stream& next_layer() { return *tcp_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    read(listed<boost::asio::mutable_buffer>(buffers), copyable(std::forward<Handler>(handler)));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    write(listed<boost::asio::const_buffer>(buffers), copyable(std::forward<Handler>(handler)));
  }

 private:
  struct Tls;

  template <class Buffer>
  static std::vector<Buffer> listed(const auto& buffers) {
    return {boost::asio::buffer_sequence_begin(buffers), boost::asio::buffer_sequence_end(buffers)};
  }

  template <class Handler>
  static Done copyable(Handler&& handler) {
    return [held = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
               boost::beast::error_code fault, std::size_t bytes) { (*held)(fault, bytes); };
  }

  void read(const std::vector<boost::asio::mutable_buffer>& buffers, Done done);
  void write(const std::vector<boost::asio::const_buffer>& buffers, Done done);

  std::unique_ptr<boost::beast::tcp_stream> tcp_;
  std::unique_ptr<Tls> tls_;
};

/// Beast calls this to close a WebSocket. The closing frames have already shown that nothing was
/// cut off, so TLS's own shutdown is left out.
template <class Handler>
void async_teardown(boost::beast::role_type role, Stream& stream, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, stream.next_layer().socket(),
                                          std::forward<Handler>(handler));
}

}  // namespace hairpin::transport
