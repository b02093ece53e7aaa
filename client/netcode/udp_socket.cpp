#include "client/netcode/udp_socket.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

#include "core/wire/packet.hpp"
#include "transport/resolver.hpp"

namespace hairpin::netcode {

using boost::asio::ip::udp;

struct UdpSocket::Socket {
  /// Never run, since no call waits. It is shared so that each bot costs one descriptor.
  static boost::asio::io_context& context() {
    static boost::asio::io_context shared;
    return shared;
  }

  udp::socket socket{context()};
};

UdpSocket::UdpSocket(const Address& peer) : socket_(std::make_unique<Socket>()) {
  try {
    socket_->socket.connect({boost::asio::ip::make_address(transport::resolve_udp_host(peer.host)),
                             static_cast<std::uint16_t>(peer.port)});
    socket_->socket.non_blocking(true);
  } catch (const boost::system::system_error& error) {
    throw Error("Cannot reach the race at {}: {}.", peer.text(), error.code().message());
  }
}

UdpSocket::~UdpSocket() = default;

void UdpSocket::send(ByteView packet) {
  boost::system::error_code lost;
  socket_->socket.send(boost::asio::buffer(packet.data(), packet.size()), 0, lost);
}

bool UdpSocket::receive(Bytes& packet) {
  boost::system::error_code fault;
  packet.resize(wire::max_packet_bytes + 1);
  packet.resize(socket_->socket.receive(boost::asio::buffer(packet), 0, fault));
  return !fault;
}

}  // namespace hairpin::netcode
