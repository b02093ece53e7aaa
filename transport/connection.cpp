#include "transport/connection.hpp"

#include <mutex>
#include <set>

#include <boost/asio/post.hpp>

#include "transport/known_servers.hpp"
#include "transport/resolver.hpp"

namespace hairpin::transport {
namespace {

namespace asio = boost::asio;

/// Loopback addresses whose servers have asked for TLS.
class StrictServers {
 public:
  void add(const Address& server) {
    const std::lock_guard lock(mutex_);
    addresses_.insert(server.text());
  }

  bool contain(const Address& server) const {
    const std::lock_guard lock(mutex_);
    return addresses_.contains(server.text());
  }

 private:
  mutable std::mutex mutex_;
  std::set<std::string> addresses_;
};

StrictServers& strict_servers() {
  static StrictServers servers;
  return servers;
}

bool is_loopback_address(const asio::ip::address& address) {
  return address.is_v6() && address.to_v6().is_v4_mapped()
             ? asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).is_loopback()
             : address.is_loopback();
}

void connect_to_port(asio::io_context& io, Stream& stream, const Address& server,
                     const std::vector<std::string>& addresses) {
  std::vector<asio::ip::tcp::endpoint> endpoints;
  endpoints.reserve(addresses.size());
  for (const std::string& address : addresses) {
    endpoints.emplace_back(asio::ip::make_address(address),
                           static_cast<std::uint16_t>(server.port));
  }
  boost::beast::tcp_stream& tcp = stream.next_layer();
  tcp.expires_after(std::chrono::seconds(5));
  await(io, stream, server, [&](auto done) { tcp.async_connect(endpoints, done); });
  // A connection that has broken already fails at its next step, which says so.
  boost::beast::error_code broken;
  tcp.socket().set_option(asio::ip::tcp::no_delay(true), broken);
  if (!server.tls && !strict_servers().contain(server) &&
      is_loopback_address(tcp.socket().remote_endpoint(broken).address())) {
    return;
  }
  tcp.expires_after(std::chrono::seconds(10));
  if (const auto fault = run_operation(
          io, stream, [&](auto done) { stream.start_tls(client_tls(), server.host, done); })) {
    throw Unreachable("Cannot reach the server at {} over TLS: {}.{}", server.url(),
                      fault.message(),
                      server.tls ? ""
                                 : " Nothing is sent to another machine without it, so an old "
                                   "server needs an update, and a proxy needs its https:// URL.");
  }
  if (!server.own) {
    check_server_key(server, stream.peer_key());
  }
}

}  // namespace

CloseOnCancel::CloseOnCancel(Stream& stream)
    : callback_(cancel_token(), [&stream] {
        // This callback runs on the cancelling thread, and only its own thread may touch the
        // stream.
        asio::post(stream.get_executor(), [&stream] { stream.next_layer().close(); });
      }) {}

void require_tls(const Address& server) {
  strict_servers().add(server);
}

Address connect_to_server(asio::io_context& io, Stream& stream, const Address& server) {
  const std::vector<std::string> addresses = resolve_host(server.host);
  try {
    connect_to_port(io, stream, server, addresses);
    return server;
  } catch (const Unreachable& first) {
    // Hairpin itself has TLS on port 80 too, but a web server in front of it has that on 443.
    if (server.tls || server.port != 80 ||
        is_loopback_address(asio::ip::make_address(addresses.front()))) {
      throw;
    }
    Address secure{server.host, 443, true, server.path};
    try {
      connect_to_port(io, stream, secure, addresses);
    } catch (const Unreachable& second) {
      throw Unreachable("{} {}", first.what(), second.what());
    }
    return secure;
  }
}

}  // namespace hairpin::transport
