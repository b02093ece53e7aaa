#pragma once

#include <set>
#include <string>

namespace hairpin::stack {

enum class Protocol { tcp, udp };

/// Whether a server could listen there now. Throws Error if `host` is not an address of this
/// machine.
bool port_is_free(const std::string& host, int port, Protocol protocol);

/// Hands out free ports, each once. They lie below the range that outgoing connections take theirs
/// from, so a port stays free while its service restarts.
class PortPicker {
 public:
  int pick(const std::string& host, Protocol protocol);

 private:
  std::set<int> given_;
};

}  // namespace hairpin::stack
