#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hairpin::platform {

/// This machine's place on an IPv4 network. Both numbers are in the host's byte order.
struct LocalNetwork {
  std::uint32_t address = 0;
  std::uint32_t mask = 0;

  std::uint32_t broadcast() const { return address | ~mask; }
  bool contains(std::uint32_t other) const { return (other & mask) == (address & mask); }
};

/// The networks that are up, other than loopback and point-to-point links.
std::vector<LocalNetwork> local_networks();

/// This machine's IPv4 address on the first local network that is up, or 127.0.0.1 if none is.
std::string local_network_address();

}  // namespace hairpin::platform
