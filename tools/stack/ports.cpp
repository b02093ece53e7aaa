#include "tools/stack/ports.hpp"

#include <memory>

#include <netdb.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "core/base/bytes.hpp"
#include "core/base/digest.hpp"
#include "platform/descriptor.hpp"

namespace hairpin::stack {
namespace {

/// Seconds pass between picking a port and listening on it, and another stack may start meanwhile.
/// The claim is a name in Linux's abstract socket namespace, which ends with the process.
bool claim_port(int port) {
  const int claim = ::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (claim < 0) {
    throw Error("Cannot claim a port: {}.", last_system_error());
  }
  sockaddr_un name{.sun_family = AF_UNIX, .sun_path = {}};
  fmt::format_to(&name.sun_path[1], "hairpin-port-{}", port);
  if (::bind(claim, reinterpret_cast<const sockaddr*>(&name), sizeof name) == 0) {
    return true;
  }
  ::close(claim);
  return false;
}

}  // namespace

bool port_is_free(const std::string& host, int port, Protocol protocol) {
  addrinfo hints{};
  hints.ai_socktype = protocol == Protocol::tcp ? SOCK_STREAM : SOCK_DGRAM;
  addrinfo* found = nullptr;
  if (const int fault = ::getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found);
      fault != 0) {
    throw Error("Cannot listen on \"{}\": {}. Give an address of this machine, or 0.0.0.0.", host,
                ::gai_strerror(fault));
  }
  const std::unique_ptr<addrinfo, decltype(&::freeaddrinfo)> address(found, ::freeaddrinfo);
  const Descriptor socket(::socket(address->ai_family, address->ai_socktype | SOCK_CLOEXEC, 0));
  const int reuse = protocol == Protocol::tcp ? 1 : 0;
  ::setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse);
  if (::bind(socket.get(), address->ai_addr, address->ai_addrlen) == 0) {
    return true;
  }
  if (errno != EADDRINUSE) {
    throw Error("Cannot listen on {}, port {}: {}.", host, port, last_system_error());
  }
  return false;
}

int pick_port(const std::string& host, Protocol protocol) {
  constexpr int lowest = 10'000;
  constexpr int count = 22'000;
  for (int tries = 0; tries < 1000; ++tries) {
    const int port = lowest + from_bytes<std::uint16_t>(secure_random(2)) % count;
    if (claim_port(port) && port_is_free(host, port, protocol)) {
      return port;
    }
  }
  throw Error("There is no free port on {}.", host);
}

}  // namespace hairpin::stack
