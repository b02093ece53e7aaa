#pragma once

// The text of the `known_servers` file, which docs/formats.md describes.

#include <string>
#include <string_view>
#include <vector>

#include "core/base/address.hpp"

namespace hairpin::transport {

/// Stands for the key of a server whose certificate an authority has vouched for.
inline constexpr std::string_view by_authority = "authority";

/// Reads a fingerprint as a person may paste it, and returns it as "SHA256:" and 43 characters of
/// base64. Throws Error.
std::string parse_fingerprint(std::string_view text);

class ServerList {
 public:
  /// Throws Error, naming `source` and the line, if a line cannot be read. Skipping the line would
  /// forget a key.
  ServerList(std::string_view file, const std::string& source);

  /// Returns the server's fingerprints, which may include `by_authority`. A new server has none.
  std::vector<std::string> keys_of(const Address& server) const;

  /// Replaces all of the server's keys. Other lines stay as they were written.
  void set_key(const Address& server, const std::string& key);

  std::string text() const;

 private:
  struct Line {
    std::string text;
    // The server and the key are empty on a line that lists no server.
    std::string server = {};
    std::string key = {};
  };

  static Line read_line(const std::string& text);

  std::vector<Line> lines_;
};

}  // namespace hairpin::transport
