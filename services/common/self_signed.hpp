#pragma once

#include <string_view>

#include "transport/tls.hpp"

namespace hairpin::services {

/// A server's TLS with a self-signed certificate that never expires. Its P-256 key is derived from
/// `secret`, so every replica and every restart has the key that players have pinned.
transport::TlsContext self_signed_tls(std::string_view secret);

}  // namespace hairpin::services
