#include "client/session/udp_socket.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

#include "core/wire/packet.hpp"

namespace hairpin::session {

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
    // UDP cannot try one address after another, and a server is likelier to listen on IPv4.
    const auto found =
        udp::resolver(Socket::context()).resolve(peer.host, std::to_string(peer.port));
    udp::endpoint chosen = found.begin()->endpoint();
    for (const auto& entry : found) {
      chosen = chosen.address().is_v4() || !entry.endpoint().address().is_v4() ? chosen
                                                                               : entry.endpoint();
    }
    socket_->socket.connect(chosen);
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

}  // namespace hairpin::session
