#pragma once

// Network addresses as text. Nothing here opens a socket.

#include <optional>
#include <string>
#include <string_view>

#include "core/base/url.hpp"

namespace hairpin {

inline constexpr int default_gateway_port = 7350;

struct Address {
  std::string host;
  int port = 0;
  bool tls = false;  ///< Whether the URL was written with "https".
  /// The path that a proxy serves it under, such as "/hairpin". It never ends in a slash.
  std::string path = {};
  /// Whether it is this machine's own stack, found through its data folder. The key of such a
  /// server needs no checking.
  bool own = false;

  /// Such as "host:port" or "[::1]:port".
  std::string text() const;
  std::string url() const { return (tls ? "https://" : "http://") + text() + path; }
};

/// Reads "host:port", or just "host" if there is a `default_port`. Throws Error.
Address parse_address(std::string_view text, std::optional<int> default_port = std::nullopt);

/// Reads "http://host[:port][/path]", the same with "https", or the same with no scheme and
/// Hairpin's usual port. A link to one of a server's pages gives that server. Throws Error.
Address parse_server_url(std::string_view url);

}  // namespace hairpin
