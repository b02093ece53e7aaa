#include "services/common/addresses.hpp"

#include <algorithm>

#include <arpa/inet.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace hairpin::services {
namespace {

constexpr IpAddress ipv4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr int ipv4_prefix_bits = 96;

bool share_prefix(const IpAddress& a, const IpAddress& b, int bits) {
  const int whole = bits / 8;
  return std::equal(a.begin(), a.begin() + whole, b.begin()) &&
         (bits % 8 == 0 || (a[whole] ^ b[whole]) >> (8 - bits % 8) == 0);
}

std::string_view take_last_item(std::string_view& list) {
  const std::size_t comma = list.rfind(',');
  const std::string_view item = comma == std::string_view::npos ? list : list.substr(comma + 1);
  list = list.substr(0, comma == std::string_view::npos ? 0 : comma);
  return trimmed(item);
}

}  // namespace

std::optional<IpAddress> parse_ip(std::string_view text) {
  const std::string plain(text.substr(0, text.find('%')));
  IpAddress address = ipv4_prefix;
  const bool valid = inet_pton(AF_INET, plain.c_str(), &address[ipv4_prefix_bits / 8]) == 1 ||
                     inet_pton(AF_INET6, plain.c_str(), address.data()) == 1;
  return valid ? std::optional(address) : std::nullopt;
}

Networks::Networks(std::string_view list) {
  while (!trimmed(list).empty()) {
    const std::string_view item = take_last_item(list);
    const std::string_view host = item.substr(0, item.find('/'));
    const int skipped = host.find(':') == std::string_view::npos ? ipv4_prefix_bits : 0;
    const std::int64_t bits =
        host == item ? 128 - skipped : parse_integer(item.substr(host.size() + 1)).value_or(-1);
    const auto address = parse_ip(host);
    if (!address || bits < 0 || bits > 128 - skipped) {
      throw Error("\"{}\" is neither an IP address nor a range such as 10.0.0.0/8.", excerpt(item));
    }
    prefixes_.emplace_back(*address, skipped + bits);
  }
}

bool Networks::contain(const IpAddress& address) const {
  return std::ranges::any_of(prefixes_, [&](const auto& prefix) {
    return share_prefix(address, prefix.first, prefix.second);
  });
}

IpAddress client_address(std::string_view peer, std::string_view forwarded_for,
                         const Networks& proxies) {
  IpAddress address = parse_ip(peer).value_or(IpAddress());
  // Each proxy appends to the list. Anything before the last untrusted address may be forged.
  while (proxies.contain(address)) {
    const auto earlier = parse_ip(take_last_item(forwarded_for));
    if (!earlier) {
      break;
    }
    address = *earlier;
  }
  return address;
}

IpAddress client_address(const HttpRequest& request, const Networks& proxies) {
  return client_address(request.peer.address, request.peer.relayed ? "" : request.forwarded_for,
                        proxies);
}

std::string subscriber_of(const IpAddress& address, int ipv6_bits) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (share_prefix(address, ipv4_prefix, ipv4_prefix_bits)) {
    return inet_ntop(AF_INET, &address[ipv4_prefix_bits / 8], text.data(), text.size());
  }
  IpAddress network{};
  std::copy_n(address.begin(), ipv6_bits / 8, network.begin());
  return fmt::format("{}/{}", inet_ntop(AF_INET6, network.data(), text.data(), text.size()),
                     ipv6_bits);
}

void require_tls(const HttpRequest& request, const Networks& proxies) {
  static const Networks loopback("127.0.0.0/8, ::1");
  const IpAddress peer = parse_ip(request.peer.address).value_or(IpAddress());
  // Behind a TCP balancer, the peer is the client itself, and nothing has removed TLS on the way.
  if (!request.peer.tls && !loopback.contain(peer) &&
      (request.peer.relayed || !proxies.contain(peer))) {
    throw TlsRequired(
        "Use https:// with the same host and port. If a proxy took the TLS off, the server's "
        "operator must name it in --trusted-proxies.");
  }
  // The forwarded scheme is believed from anyone, since a lie only gets the liar refused.
  const bool began_plain = request.forwarded_proto == "http" || request.forwarded_proto == "ws";
  const bool began_here =
      !request.forwarded_for.empty() &&
      loopback.contain(client_address(request.peer.address, request.forwarded_for, loopback));
  if (began_plain && !began_here) {
    throw TlsRequired("Use the https:// address of the proxy that passed it on.");
  }
}

}  // namespace hairpin::services
