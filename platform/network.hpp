#pragma once

#include <string>

namespace hairpin::platform {

/// This machine's IPv4 address on the first local network that is up, or 127.0.0.1 if none is.
std::string local_network_address();

}  // namespace hairpin::platform
