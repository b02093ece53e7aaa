#pragma once

#include "transport/http_client.hpp"

namespace hairpin::transport {

/// Calls a server that is not trusted, with a request that holds no secret. It connects to `ip` and
/// looks nothing up, follows no redirect, reads at most 4 KiB, and gives up after 5 s in all.
///
/// It always uses TLS, and pins no key. If the URL was written with "https", an authority must
/// vouch for its host. Throws Error.
HttpReply bounded_call(const Address& server, const std::string& ip, const HttpCall& call);

}  // namespace hairpin::transport
