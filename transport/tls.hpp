#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace boost::asio::ssl {
class context;  // NOLINT(readability-identifier-naming)
}

struct x509_st;  // NOLINT(readability-identifier-naming)

namespace hairpin::transport {

using TlsContext = std::shared_ptr<boost::asio::ssl::context>;

/// The key that a server showed in a handshake.
struct PeerKey {
  std::string fingerprint;
  std::string fault;  ///< Why no authority vouches for it. Empty if one does.
};

/// Returns "SHA256:" and the hash of the certificate's SubjectPublicKeyInfo in DER, as base64 with
/// no padding.
std::string key_fingerprint(const x509_st& certificate);

/// Reads PEM files, of which `certificate` may hold a chain. Throws Error, naming the bad file.
TlsContext server_tls(const std::filesystem::path& certificate, const std::filesystem::path& key);

/// Trusts the system's authorities, or those in $SSL_CERT_FILE. A handshake succeeds whatever they
/// say, so its PeerKey must be checked before anything is sent.
TlsContext client_tls();

}  // namespace hairpin::transport
