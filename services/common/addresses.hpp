#pragma once

// Who a request is from.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "services/common/http_message.hpp"

namespace hairpin::services {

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

/// Likewise. What follows a PROXY header is the client's own word, so its X-Forwarded-For is
/// ignored.
IpAddress client_address(const HttpRequest& request, const Networks& proxies);

/// What limits count by: an IPv4 address, or the /64 that one IPv6 subscriber has. `ipv6_bits` is a
/// multiple of 8.
std::string subscriber_of(const IpAddress& address, int ipv6_bits = 64);

/// Throws TlsRequired if the request may have crossed a network in the clear.
void require_tls(const HttpRequest& request, const Networks& proxies);

}  // namespace hairpin::services
