#pragma once

// Network addresses and URLs as text. Nothing here opens a socket.

#include <optional>
#include <string>
#include <string_view>

namespace hairpin {

inline constexpr int default_gateway_port = 7350;

struct Address {
  std::string host;
  int port = 0;
  bool tls = false;       ///< It was written with "https".
  std::string path = {};  ///< That a proxy serves it under, such as "/hairpin". No slash ends it.
  /// This machine's own stack, found through its data folder, so its key needs no checking.
  bool own = false;

  /// "host:port", or "[::1]:port"
  std::string text() const;
  std::string url() const { return (tls ? "https://" : "http://") + text() + path; }
};

/// Reads "host:port", or just "host" if there is a `default_port`. Throws Error.
Address parse_address(std::string_view text, std::optional<int> default_port = std::nullopt);

/// Reads "http://host[:port][/path]", the same with "https", or the same with no scheme and
/// Hairpin's usual port. A link to one of a server's pages gives that server. Throws Error.
Address parse_server_url(std::string_view url);

/// Escapes all but letters, digits and "-._~".
std::string percent_encode(std::string_view text);

/// Empty if an escape is malformed.
std::optional<std::string> percent_decode(std::string_view text);

}  // namespace hairpin
