#pragma once

// How the HTTP client gets a stream to a server, and waits on it. Private to this folder.

#include <optional>

#include <boost/asio/io_context.hpp>

#include "core/base/address.hpp"
#include "transport/cancellation.hpp"
#include "transport/stream.hpp"

namespace hairpin::transport {

/// The network failed, as against the server's key being refused or the call being cancelled.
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

/// The same, but a failure throws Unreachable.
void await(boost::asio::io_context& io, Stream& stream, const Address& server, const auto& start) {
  if (const boost::beast::error_code fault = run_operation(io, stream, start)) {
    throw Unreachable("Cannot reach the server at {}: {}.", server.url(), fault.message());
  }
}

/// From now on, this process uses TLS for that loopback address too. A container's published port
/// is one that needs it: its server sees the calls come from another address.
void require_tls(const Address& server);

/// Leaves the stream fit for secrets: it is plain only to a loopback address, and otherwise has
/// TLS with a key that has been checked. Returns the address that answered.
Address connect_to_server(boost::asio::io_context& io, Stream& stream, const Address& server);

}  // namespace hairpin::transport
