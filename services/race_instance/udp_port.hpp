#pragma once

#include <functional>
#include <vector>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

#include "core/base/address.hpp"
#include "core/wire/packet.hpp"
#include "platform/descriptor.hpp"
#include "services/race_instance/peer.hpp"

namespace hairpin::race_instance {

/// A UDP socket that moves many datagrams with each system call, and never blocks or allocates.
/// It answers each peer from the address that the peer sent to, of however many it listens on.
class UdpPort {
 public:
  static constexpr int batch_size = 64;

  /// Throws Error if it cannot listen at `address`. Port 0 picks a free one.
  UdpPort(boost::asio::io_context& io, const Address& address);

  int port() const { return local_.port(); }

  /// Hands over up to `batch_size` datagrams that are waiting, and returns how many.
  int receive(const std::function<void(const Peer&, ByteView)>& handle);

  /// Queues a datagram until the next `flush`, or until the batch is full. One that cannot be sent
  /// is dropped.
  void send(const Peer& to, ByteView packet);
  void flush();

 private:
  /// Room for an IP_PKTINFO or an IPV6_PKTINFO.
  struct alignas(cmsghdr) Control {
    std::array<char, CMSG_SPACE(sizeof(in6_pktinfo))> bytes;
  };

  struct Batch {
    Batch();

    /// A byte longer than a packet, so that one that is too long shows as such.
    std::vector<std::array<char, wire::max_packet_bytes + 1>> packets{batch_size};
    std::array<boost::asio::ip::udp::endpoint, batch_size> endpoints;
    std::array<iovec, batch_size> spans{};
    std::array<Control, batch_size> controls{};
    std::array<mmsghdr, batch_size> headers{};
  };

  Descriptor descriptor_;
  boost::asio::ip::udp::endpoint local_;
  Batch in_;
  Batch out_;
  int waiting_ = 0;  ///< Datagrams queued in `out_`.
};

}  // namespace hairpin::race_instance
