#pragma once

// Decides whether to trust a server's key. A key that no authority vouches for is pinned on first
// use in the user's `known_servers` file, as SSH does. Any thread or process may call these.

#include "core/base/address.hpp"
#include "core/base/error.hpp"
#include "transport/tls.hpp"

namespace hairpin::transport {

/// A server has shown a key other than the one that it is known by.
class KeyChanged : public Error {
 public:
  KeyChanged(const Address& server, const std::string& known, const PeerKey& offered);

  /// The fingerprint that was expected, or a phrase if the server had an authority's certificate.
  const std::string& known() const { return known_; }
  const std::string& offered() const { return offered_; }

 private:
  std::string known_;
  std::string offered_;
};

/// Returns if secrets may be sent to the holder of this key. Otherwise throws KeyChanged, or Error
/// if the server was named with "https" and has no pinned key, or if a new pin cannot be saved.
void check_server_key(const Address& server, const PeerKey& offered);

/// Pins the key, replacing whatever was known of the server. Throws Error if it cannot be saved.
void pin_server_key(const Address& server, const std::string& fingerprint);

/// Returns the server's pinned key, or an empty string if it has none.
std::string pinned_server_key(const Address& server);

}  // namespace hairpin::transport
