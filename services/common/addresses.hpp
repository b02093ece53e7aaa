#pragma once

// Network addresses, and finding the client's address behind proxies.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "services/common/http_message.hpp"

namespace hairpin::services {

/// An IPv6 address. An IPv4 address is held in its IPv6-mapped form.
using IpAddress = std::array<unsigned char, 16>;

std::optional<IpAddress> parse_ip(std::string_view text);

class Networks {
 public:
  /// `list` has addresses, or ranges such as 10.0.0.0/8, with commas between. Throws Error if one
  /// is malformed.
  explicit Networks(std::string_view list = {});

  bool contain(const IpAddress& address) const;

 private:
  std::vector<std::pair<IpAddress, int>> prefixes_;  ///< Each prefix, and its length in bits.
};

/// Returns `peer`, unless that is a trusted proxy. Then it returns the last address in
/// `forwarded_for` that is not a trusted proxy.
IpAddress client_address(std::string_view peer, std::string_view forwarded_for,
                         const Networks& proxies);

/// The same for a request. After a PROXY header the client wrote all the bytes, so X-Forwarded-For
/// is ignored.
IpAddress client_address(const HttpRequest& request, const Networks& proxies);

/// The key that rate limits count by: an IPv4 address, or the /64 network that one IPv6 subscriber
/// has. `ipv6_bits` is a multiple of 8.
std::string subscriber_of(const IpAddress& address, int ipv6_bits = 64);

/// Throws TlsRequired if the request may have crossed a network in the clear.
void require_tls(const HttpRequest& request, const Networks& proxies);

}  // namespace hairpin::services
