#include "services/race_instance/udp_port.hpp"

#include <bit>
#include <cstring>

namespace hairpin::race_instance {
namespace {

namespace ip = boost::asio::ip;

template <class Info>
Info read_control(const cmsghdr* control) {
  Info info{};
  std::memcpy(&info, CMSG_DATA(control), sizeof info);
  return info;
}

template <class Info>
void write_control(msghdr& header, int level, int type, const Info& info) {
  header.msg_controllen = CMSG_SPACE(sizeof info);
  auto* control = static_cast<cmsghdr*>(header.msg_control);
  control->cmsg_len = CMSG_LEN(sizeof info);
  control->cmsg_level = level;
  control->cmsg_type = type;
  std::memcpy(CMSG_DATA(control), &info, sizeof info);
}

Peer peer_of(const ip::udp::endpoint& endpoint, const msghdr& header) {
  const ip::address address = endpoint.address();
  Peer peer{(address.is_v4() ? make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6())
                .to_bytes(),
            endpoint.port()};
  const cmsghdr* control = CMSG_FIRSTHDR(&header);
  if (control != nullptr && control->cmsg_level == IPPROTO_IP) {
    const ip::address_v4 local(ntohl(read_control<in_pktinfo>(control).ipi_spec_dst.s_addr));
    peer.local_address = make_address_v6(ip::v4_mapped, local).to_bytes();
  } else if (control != nullptr) {
    const auto info = read_control<in6_pktinfo>(control);
    peer.local_address = std::bit_cast<ip::address_v6::bytes_type>(info.ipi6_addr);
    peer.interface_index =
        ip::address_v6(peer.local_address).is_link_local() ? info.ipi6_ifindex : 0;
  }
  return peer;
}

/// Sets the datagram's source address. The kernel would pick one by its routes, and a peer ignores
/// answers from an address that it did not send to.
void set_source(msghdr& header, const Peer& to, bool is_ipv4_socket) {
  const ip::address_v6 local(to.local_address);
  if (local.is_unspecified()) {
    header.msg_controllen = 0;
  } else if (is_ipv4_socket) {
    const in_addr source{htonl(make_address_v4(ip::v4_mapped, local).to_uint())};
    write_control(header, IPPROTO_IP, IP_PKTINFO, in_pktinfo{0, source, {}});
  } else {
    write_control(header, IPPROTO_IPV6, IPV6_PKTINFO,
                  in6_pktinfo{std::bit_cast<in6_addr>(to.local_address), to.interface_index});
  }
}

}  // namespace

UdpPort::Batch::Batch() {
  for (int i = 0; i < batch_size; ++i) {
    spans[i] = {packets[i].data(), packets[i].size()};
    headers[i].msg_hdr = {endpoints[i].data(),
                          static_cast<socklen_t>(endpoints[i].capacity()),
                          &spans[i],
                          1,
                          &controls[i],
                          sizeof(Control),
                          0};
  }
}

UdpPort::UdpPort(boost::asio::io_context& io, const Address& address) {
  try {
    ip::udp::socket socket(io, ip::udp::resolver(io)
                                   .resolve(address.host, std::to_string(address.port))
                                   .begin()
                                   ->endpoint());
    socket.set_option(ip::udp::socket::receive_buffer_size(4 << 20));
    socket.set_option(ip::udp::socket::send_buffer_size(4 << 20));
    local_ = socket.local_endpoint();
    const bool is_ipv4 = local_.address().is_v4();
    if (const int on = 1;
        ::setsockopt(socket.native_handle(), is_ipv4 ? int{IPPROTO_IP} : int{IPPROTO_IPV6},
                     is_ipv4 ? IP_PKTINFO : IPV6_RECVPKTINFO, &on, sizeof on) != 0) {
      throw Error("Cannot listen on UDP {}: {}.", address.text(), last_system_error());
    }
    // Asio would otherwise wake the thread for every datagram, which costs more than handling it.
    descriptor_ = Descriptor(socket.release());
  } catch (const boost::system::system_error& error) {
    throw Error("Cannot listen on UDP {}: {}.", address.text(), error.code().message());
  }
}

int UdpPort::receive(const std::function<void(const Peer&, ByteView)>& handle) {
  const int count =
      ::recvmmsg(descriptor_.get(), in_.headers.data(), batch_size, MSG_DONTWAIT, nullptr);
  for (int i = 0; i < count; ++i) {
    msghdr& header = in_.headers[i].msg_hdr;
    const Peer from = peer_of(in_.endpoints[i], header);
    header.msg_namelen = static_cast<socklen_t>(in_.endpoints[i].capacity());
    header.msg_controllen = sizeof(Control);
    handle(from, {in_.packets[i].data(), in_.headers[i].msg_len});
  }
  return std::max(count, 0);
}

void UdpPort::send(const Peer& to, ByteView packet) {
  const ip::address_v6 wide(to.address);
  ip::udp::endpoint& endpoint = out_.endpoints[waiting_];
  endpoint = {local_.address().is_v4() ? ip::address(make_address_v4(ip::v4_mapped, wide)) : wide,
              to.port};
  out_.headers[waiting_].msg_hdr.msg_namelen = static_cast<socklen_t>(endpoint.size());
  set_source(out_.headers[waiting_].msg_hdr, to, local_.address().is_v4());
  out_.spans[waiting_].iov_len = packet.copy(out_.packets[waiting_].data(), wire::max_packet_bytes);
  if (++waiting_ == batch_size) {
    flush();
  }
}

void UdpPort::flush() {
  // A call stops at the first datagram that fails, and the rest must still go.
  for (int sent = 0; sent < waiting_;) {
    sent += std::max(
        ::sendmmsg(descriptor_.get(), &out_.headers[sent], waiting_ - sent, MSG_DONTWAIT), 1);
  }
  waiting_ = 0;
}

}  // namespace hairpin::race_instance
