#pragma once

#include <string>

namespace hairpin::stack {

enum class Protocol { tcp, udp };

/// Whether a server could listen there now. Throws Error if `host` is not an address of this
/// machine.
bool port_is_free(const std::string& host, int port, Protocol protocol);

/// A free port, which no Hairpin on this machine is given again until this process ends. It lies
/// below the range that outgoing connections take theirs from, so it stays free while its service
/// restarts.
int pick_port(const std::string& host, Protocol protocol);

}  // namespace hairpin::stack
