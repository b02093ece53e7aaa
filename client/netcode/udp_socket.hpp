#pragma once

#include <memory>

#include "core/base/address.hpp"
#include "core/base/bytes.hpp"

namespace hairpin::netcode {

/// Datagrams to and from one address. Neither call blocks, and a failure to send is just loss.
class UdpSocket {
 public:
  /// Throws Error if the host cannot be found.
  explicit UdpSocket(const Address& peer);
  UdpSocket(const UdpSocket&) = delete;
  UdpSocket& operator=(const UdpSocket&) = delete;
  ~UdpSocket();

  void send(ByteView packet);

  /// Replaces the contents of `packet`. False if none is waiting.
  bool receive(Bytes& packet);

 private:
  struct Socket;
  std::unique_ptr<Socket> socket_;
};

}  // namespace hairpin::netcode
