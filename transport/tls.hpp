#pragma once

#include <filesystem>
#include <memory>

namespace boost::asio::ssl {
class context;  // NOLINT(readability-identifier-naming)
}

namespace hairpin::transport {

using TlsContext = std::shared_ptr<boost::asio::ssl::context>;

/// From PEM files; `certificate` may hold the chain. Throws Error, naming the file at fault.
TlsContext server_tls(const std::filesystem::path& certificate, const std::filesystem::path& key);

/// Trusts the system's authorities, or those in $SSL_CERT_FILE.
TlsContext client_tls();

}  // namespace hairpin::transport
