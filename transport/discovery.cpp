#include "transport/discovery.hpp"

#include <algorithm>
#include <map>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

#include "core/base/digest.hpp"
#include "platform/network.hpp"
#include "transport/cancellation.hpp"

namespace hairpin::transport {
namespace {

using Udp = boost::asio::ip::udp;
using Ipv4 = boost::asio::ip::address_v4;

/// So that a flood cannot keep a thread from noticing that it should stop.
constexpr int most_datagrams_at_once = 256;

/// RFC 1918's three ranges, and link-local addresses.
bool is_private_ipv4(std::uint32_t address) {
  return address >> 24U == 10 || address >> 20U == 0xAC1 || address >> 16U == 0xC0A8 ||
         address >> 16U == 0xA9FE;
}

std::vector<platform::LocalNetwork> private_networks() {
  std::vector<platform::LocalNetwork> networks = platform::local_networks();
  std::erase_if(networks, [](const auto& each) { return !is_private_ipv4(each.address); });
  return networks;
}

/// Throws Error.
Udp::socket open_datagrams(boost::asio::io_context& io, const Udp::endpoint& local) {
  try {
    Udp::socket socket(io, Udp::v4());
    socket.set_option(Udp::socket::reuse_address(local.port() != 0));
    socket.non_blocking(true);
    socket.bind(local);
    return socket;
  } catch (const boost::system::system_error& error) {
    throw Error("Cannot open UDP port {}: {}.", local.port(), error.code().message());
  }
}

void for_each_datagram(Udp::socket& socket,
                       const std::function<void(ByteView, const Udp::endpoint&)>& take) {
  std::array<char, discovery_query_bytes + 1> buffer{};
  for (int count = 0; count < most_datagrams_at_once; ++count) {
    Udp::endpoint sender;
    boost::system::error_code fault;
    const std::size_t size = socket.receive_from(boost::asio::buffer(buffer), sender, 0, fault);
    if (fault) {
      return;
    }
    try {
      take({buffer.data(), size}, sender);
    } catch (const Error&) {
      // Anybody can send anything to this port, so a bad datagram is only dropped.
    }
  }
}

/// A failure to send is just loss.
void send_datagram(Udp::socket& socket, const Bytes& datagram, const Udp::endpoint& to) {
  boost::system::error_code lost;
  socket.send_to(boost::asio::buffer(datagram), to, 0, lost);
}

bool is_everywhere(const Address& gateway) {
  return gateway.host == "0.0.0.0" || gateway.host == "::";
}

bool is_neighbour(const Address& gateway, std::uint32_t sender) {
  return is_private_ipv4(sender) &&
         std::ranges::any_of(private_networks(), [&](const platform::LocalNetwork& network) {
           return network.contains(sender) &&
                  (is_everywhere(gateway) || Ipv4(network.address).to_string() == gateway.host);
         });
}

}  // namespace

std::vector<Listing> find_local_servers() {
  const std::vector<platform::LocalNetwork> networks = private_networks();
  if (networks.empty()) {
    throw Error("This machine is not on a local network.");
  }
  boost::asio::io_context io(1);
  Udp::socket socket = open_datagrams(io, {Udp::v4(), 0});
  boost::system::error_code refused;
  socket.set_option(Udp::socket::broadcast(true), refused);
  const auto nonce = from_bytes<std::uint64_t>(secure_random(sizeof(std::uint64_t)));
  std::map<std::string, Listing> by_url;
  const auto take = [&](ByteView datagram, const Udp::endpoint& sender) {
    if (std::ssize(by_url) < most_listings) {
      const Listing listing = read_discovery_answer(datagram, nonce, sender.address().to_string());
      by_url[listing.url] = listing;
    }
  };
  // Wireless networks often lose a broadcast, so it is sent three times.
  for (int step = 0; step < 21; ++step) {
    for (const platform::LocalNetwork& network : networks) {
      if (step % 7 == 0) {
        send_datagram(socket, discovery_query(nonce), {Ipv4(network.broadcast()), discovery_port});
      }
    }
    cancellable_sleep(std::chrono::milliseconds(50));
    for_each_datagram(socket, take);
  }
  std::vector<Listing> found;
  found.reserve(by_url.size());
  for (const auto& [url, listing] : by_url) {
    found.push_back(listing);
  }
  return found;
}

struct DiscoveryResponder::Sockets {
  explicit Sockets(const Ipv4& gateway)
      : queries(open_datagrams(io, {Udp::v4(), discovery_port})),
        answers(open_datagrams(io, {gateway, 0})) {}

  boost::asio::io_context io{1};
  Udp::socket queries;  ///< Only a socket that is bound to every address hears a broadcast.
  Udp::socket answers;  ///< Bound to the gateway's address, which the game takes from the answer.
};

DiscoveryResponder::DiscoveryResponder(const Address& gateway, Describe describe)
    : gateway_(gateway), describe_(std::move(describe)) {
  boost::system::error_code not_ipv4;
  const Ipv4 address = boost::asio::ip::make_address_v4(gateway.host, not_ipv4);
  sockets_ = std::make_unique<Sockets>(not_ipv4 ? Ipv4::any() : address);
}

DiscoveryResponder::~DiscoveryResponder() = default;

void DiscoveryResponder::answer_waiting() {
  for_each_datagram(sockets_->queries, [this](ByteView datagram, const Udp::endpoint& sender) {
    const std::uint64_t nonce = read_discovery_query(datagram);
    if (!is_neighbour(gateway_, sender.address().to_v4().to_uint())) {
      return;
    }
    if (const std::optional<Listing> listing = describe_(sender.address().to_string())) {
      send_datagram(sockets_->answers, discovery_answer(nonce, gateway_.port, *listing), sender);
    }
  });
}

}  // namespace hairpin::transport
