#pragma once

#include <string>
#include <vector>

namespace hairpin::transport {

/// Returns a host's IP addresses as text, the best first. Throws Error if it has none, or
/// Cancelled.
std::vector<std::string> resolve_host(const std::string& host);

/// Returns the address to send datagrams to. It prefers IPv4, because UDP cannot try one address
/// after another, and a server is likelier to listen on IPv4.
std::string resolve_udp_host(const std::string& host);

}  // namespace hairpin::transport
