#pragma once

// The PROXY protocol, versions 1 and 2: a header that a TCP balancer puts before a client's bytes,
// to say whose they are.

#include <string>
#include <string_view>

namespace hairpin::services {

struct ProxyHeader {
  enum class State { absent, incomplete, complete };

  State state = State::absent;

  // The remaining fields are set only for a complete header.
  std::size_t size = 0;  ///< Bytes.
  /// The client's IP address. "::" if the proxy names none, as for its own health checks.
  std::string client = "::";
  bool client_used_tls = false;  ///< The proxy says that it took TLS off this connection.
};

/// Reads the first bytes of a connection. Throws Error for a header that is malformed.
ProxyHeader read_proxy_header(std::string_view bytes);

}  // namespace hairpin::services
