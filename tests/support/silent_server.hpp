#pragma once

#include <array>
#include <string>
#include <vector>

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/base/address.hpp"
#include "core/base/error.hpp"
#include "platform/descriptor.hpp"

namespace hairpin::test {

/// Whether there is something to read, or the other end has closed, within `milliseconds`.
inline bool is_readable(const Descriptor& socket, int milliseconds) {
  pollfd watched{socket.get(), POLLIN, 0};
  return ::poll(&watched, 1, milliseconds) == 1;
}

/// A socket on loopback. Port 0 picks a free one.
inline Descriptor bound_socket(int type, std::uint16_t port) {
  Descriptor socket(::socket(AF_INET, type | SOCK_CLOEXEC, 0));
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
  if (::bind(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw Error("Cannot bind a socket: {}.", last_system_error());
  }
  return socket;
}

/// Takes connections on loopback, and answers none unless it is told to.
class SilentServer {
 public:
  SilentServer() { ::listen(listener_.get(), 16); }

  Address address() const {
    sockaddr_in bound{};
    socklen_t size = sizeof bound;
    ::getsockname(listener_.get(), reinterpret_cast<sockaddr*>(&bound), &size);
    return {"127.0.0.1", ntohs(bound.sin_port)};
  }

  /// Waits for the next caller, and returns the first that it sends.
  std::string await_caller() {
    if (!is_readable(listener_, 60'000)) {
      throw Error("Nobody called.");
    }
    return read_some(callers_.emplace_back(::accept(listener_.get(), nullptr, nullptr)));
  }

  /// Waits for a caller whose request starts with `start`. Any others are left waiting.
  void await_request(std::string_view start) {
    while (!await_caller().starts_with(start)) {
    }
  }

  /// Gives the latest caller an HTTP reply.
  void answer(int status, const std::string& body) const {
    const std::string reply = fmt::format("HTTP/1.1 {} Answer\r\nContent-Length: {}\r\n\r\n{}",
                                          status, body.size(), body);
    ::send(callers_.back().get(), reply.data(), reply.size(), MSG_NOSIGNAL);
  }

  /// Whether every caller hangs up, and sooner than any of the client's time limits would make it.
  bool callers_hang_up() const {
    for (const Descriptor& caller : callers_) {
      for (bool open = true; open; open = !read_some(caller).empty()) {
        if (!is_readable(caller, 5000)) {
          return false;
        }
      }
    }
    return true;
  }

 private:
  static std::string read_some(const Descriptor& caller) {
    std::array<char, 4096> block{};
    const ssize_t size = ::read(caller.get(), block.data(), block.size());
    return {block.data(), size < 0 ? 0 : static_cast<std::size_t>(size)};
  }

  Descriptor listener_ = bound_socket(SOCK_STREAM, 0);
  std::vector<Descriptor> callers_;
};

}  // namespace hairpin::test
