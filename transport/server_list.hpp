#pragma once

// The text of the `known_servers` file, which docs/formats.md describes.

#include <string>
#include <string_view>
#include <vector>

#include "core/base/address.hpp"

namespace hairpin::transport {

/// In place of a key, for a server whose certificate an authority has vouched for.
inline constexpr std::string_view by_authority = "authority";

/// "SHA256:" and 43 characters of base64, from that as a person may paste it. Throws Error.
std::string parse_fingerprint(std::string_view text);

class ServerList {
 public:
  /// Throws Error, naming `source` and the line, for a line that it cannot read: to pass over one
  /// would forget a key.
  ServerList(std::string_view file, const std::string& source);

  /// Fingerprints, or `by_authority`. Empty for a server that has not been met.
  std::vector<std::string> keys_of(const Address& server) const;

  /// In place of all that the server had. Other lines stay as they were written.
  void set_key(const Address& server, const std::string& key);

  std::string text() const;

 private:
  struct Line {
    std::string text;
    // Both are empty on a line that lists no server.
    std::string server = {};
    std::string key = {};
  };

  static Line read_line(const std::string& text);

  std::vector<Line> lines_;
};

}  // namespace hairpin::transport
