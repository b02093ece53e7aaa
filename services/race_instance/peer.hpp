#pragma once

#include <array>
#include <cstdint>

namespace hairpin::race_instance {

/// Where a datagram came from or goes to. IPv4 addresses are held in their IPv6 form.
struct Peer {
  std::array<unsigned char, 16> address{};
  std::uint16_t port = 0;
  /// Which of this machine's addresses it sends to, and so expects answers from. Zero for any.
  std::array<unsigned char, 16> local_address{};
  std::uint32_t interface_index = 0;  ///< Set only if the local address is link-local.

  bool operator==(const Peer&) const = default;
};

}  // namespace hairpin::race_instance
