#pragma once

#include <array>
#include <cstdint>

namespace hairpin::race_instance {

/// Where a datagram came from or goes to. IPv4 addresses are held in their IPv6 form.
struct Peer {
  std::array<unsigned char, 16> address{};
  std::uint16_t port = 0;

  bool operator==(const Peer&) const = default;
};

}  // namespace hairpin::race_instance
