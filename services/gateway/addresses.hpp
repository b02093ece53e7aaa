#pragma once

// Who a request is from.

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace hairpin::gateway {

/// IPv6, or IPv4 mapped into it.
using IpAddress = std::array<unsigned char, 16>;

std::optional<IpAddress> parse_ip(std::string_view text);

class Networks {
 public:
  /// Addresses, or ranges such as 10.0.0.0/8, with commas between. Throws Error.
  explicit Networks(std::string_view list = {});

  bool contain(const IpAddress& address) const;

 private:
  std::vector<std::pair<IpAddress, int>> prefixes_;  ///< Each with its length in bits.
};

/// The peer; or, if that is a trusted proxy, the nearest address in `forwarded_for` that is not
/// one.
IpAddress client_address(std::string_view peer, std::string_view forwarded_for,
                         const Networks& proxies);

/// What limits count by: an IPv4 address, or the /64 that one IPv6 subscriber has.
std::string subscriber_of(const IpAddress& address);

}  // namespace hairpin::gateway
