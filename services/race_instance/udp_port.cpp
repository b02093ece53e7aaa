#include "services/race_instance/udp_port.hpp"

namespace hairpin::race_instance {
namespace {

namespace ip = boost::asio::ip;

Peer peer_of(const ip::udp::endpoint& endpoint) {
  const ip::address address = endpoint.address();
  return {(address.is_v4() ? make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6())
              .to_bytes(),
          endpoint.port()};
}

}  // namespace

UdpPort::Batch::Batch() {
  for (int i = 0; i < batch_size; ++i) {
    spans[i] = {packets[i].data(), packets[i].size()};
    headers[i].msg_hdr = {endpoints[i].data(),
                          static_cast<socklen_t>(endpoints[i].capacity()),
                          &spans[i],
                          1,
                          nullptr,
                          0,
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
    handle(peer_of(in_.endpoints[i]), {in_.packets[i].data(), in_.headers[i].msg_len});
    in_.headers[i].msg_hdr.msg_namelen = static_cast<socklen_t>(in_.endpoints[i].capacity());
  }
  return std::max(count, 0);
}

void UdpPort::send(const Peer& to, ByteView packet) {
  const ip::address_v6 wide(to.address);
  ip::udp::endpoint& endpoint = out_.endpoints[waiting_];
  endpoint = {local_.address().is_v4() ? ip::address(make_address_v4(ip::v4_mapped, wide)) : wide,
              to.port};
  out_.headers[waiting_].msg_hdr.msg_namelen = static_cast<socklen_t>(endpoint.size());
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
