#pragma once

// How the HTTP client gets a stream to a server, and waits on it. Private to this folder.

#include <optional>

#include <boost/asio/io_context.hpp>

#include "core/base/address.hpp"
#include "transport/cancellation.hpp"
#include "transport/stream.hpp"

namespace hairpin::transport {

/// Thrown when the network fails. A refused key and a cancelled call have other errors.
class Unreachable : public Error {
 public:
  using Error::Error;
};

/// While it lives, cancelling this thread's scope closes the stream, which ends all that is under
/// way on it.
class CloseOnCancel {
 public:
  explicit CloseOnCancel(Stream& stream);

 private:
  std::stop_callback<std::function<void()>> callback_;
};

/// Runs one asynchronous operation to its end. Beast's blocking calls have no time limit, and
/// cannot be cancelled.
boost::beast::error_code run_operation(boost::asio::io_context& io, Stream& stream,
                                       const auto& start) {
  throw_if_cancelled();
  const CloseOnCancel guard(stream);
  std::optional<boost::beast::error_code> outcome;
  start([&](boost::beast::error_code fault, const auto&... /*result*/) { outcome = fault; });
  io.restart();
  while (!outcome) {
    io.run_one();
  }
  throw_if_cancelled();
  return *outcome;
}

/// Like `run_operation`, but throws Unreachable if the operation fails.
void await(boost::asio::io_context& io, Stream& stream, const Address& server, const auto& start) {
  if (const boost::beast::error_code fault = run_operation(io, stream, start)) {
    throw Unreachable("Cannot reach the server at {}: {}.", server.url(), fault.message());
  }
}

/// Makes this process use TLS for a loopback address from now on. A container's published port
/// needs this, because its server sees the calls come from another address.
void require_tls(const Address& server);

/// Connects the stream so that secrets can be sent on it. It uses TLS with a checked key, unless
/// the address is a loopback one. Returns the address that answered.
Address connect_to_server(boost::asio::io_context& io, Stream& stream, const Address& server);

}  // namespace hairpin::transport
