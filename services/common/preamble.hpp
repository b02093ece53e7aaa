#pragma once

// Private to the HTTP server. It is all in a header, so that Asio is compiled only once.

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "core/base/error.hpp"
#include "services/common/proxy_header.hpp"

namespace hairpin::services {

/// What a new connection's first bytes say.
struct Preamble {
  std::optional<ProxyHeader> proxy_header;
  std::string fault;  ///< Why the PROXY header is malformed, if it is.
  bool starts_tls = false;
  /// Bytes of a plain request that were consumed because they looked like the start of a PROXY
  /// header.
  std::string taken;
};

/// Takes any PROXY header off a connection, and sees whether TLS comes next. It peeks, since bytes
/// that were taken from the socket could not be given to TLS.
class PreambleReader : public std::enable_shared_from_this<PreambleReader> {
 public:
  using Socket = boost::asio::ip::tcp::socket;
  using Done = std::function<void(Socket, const Preamble&)>;

  /// `done` is never called if the connection ends or runs out of time.
  PreambleReader(Socket socket, Done done)
      : socket_(std::move(socket)), deadline_(socket_.get_executor()), done_(std::move(done)) {}

  void start(std::chrono::seconds timeout) {
    deadline_.expires_after(timeout);
    deadline_.async_wait([reader = weak_from_this()](boost::system::error_code fault) {
      if (const auto self = reader.lock(); self && !fault) {
        self->socket_.close(fault);
      }
    });
    peek();
  }

 private:
  void peek() {
    socket_.async_receive(
        boost::asio::buffer(peeked_), Socket::message_peek,
        [self = shared_from_this()](boost::system::error_code fault, std::size_t size) {
          if (!fault && size > 0 && self->socket_.is_open()) {
            self->on_peek({self->peeked_.data(), size});
          }
        });
  }

  void on_peek(std::string_view next) {
    constexpr char tls_handshake = 0x16;
    const std::size_t had = preamble_.taken.size();
    ProxyHeader header;
    try {
      if (!preamble_.proxy_header) {
        header = read_proxy_header(preamble_.taken.append(next));
      }
    } catch (const Error& error) {
      preamble_.fault = error.what();
    }
    if (header.state == ProxyHeader::State::absent) {
      preamble_.taken.resize(had);
      preamble_.starts_tls = had == 0 && next.front() == tls_handshake;
      return done_(std::move(socket_), preamble_);
    }
    std::size_t used = next.size();
    if (header.state == ProxyHeader::State::complete) {
      used = header.size - had;
      preamble_ = {header, {}, false, {}};
    }
    // These bytes have been seen, so this does not block.
    boost::system::error_code fault;
    if (socket_.read_some(boost::asio::buffer(peeked_, used), fault) == used) {
      peek();
    }
  }

  Socket socket_;
  boost::asio::steady_timer deadline_;
  Done done_;
  Preamble preamble_;
  std::array<char, 512> peeked_{};
};

}  // namespace hairpin::services
