#pragma once

#include <array>
#include <atomic>
#include <thread>

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>

#include "core/base/error.hpp"
#include "platform/descriptor.hpp"

namespace hairpin::test {

/// Stands between a client and a store on loopback, for one connection at a time, and can lose an
/// answer as a network may: the store has acted, and the client cannot know.
class Relay {
 public:
  explicit Relay(std::string store_url) : url_(std::move(store_url)) {
    const std::size_t start = url_.rfind(':') + 1;
    std::size_t length = 0;
    store_ = loopback(std::stoi(url_.substr(start), &length));
    sockaddr_in own = loopback(0);
    socklen_t size = sizeof own;
    if (::bind(listener_.get(), generic(own), size) != 0 || ::listen(listener_.get(), 8) != 0 ||
        ::getsockname(listener_.get(), generic(own), &size) != 0) {
      throw Error("The relay cannot listen: {}.", last_system_error());
    }
    url_.replace(start, length, std::to_string(ntohs(own.sin_port)));
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }

  const std::string& url() const { return url_; }

  /// Hangs up instead of answering the next request that has `word` in it.
  void lose_the_answer_to(const char* word) { doomed_ = word; }

 private:
  static sockaddr_in loopback(int port) {
    return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
  }

  static sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

  static Descriptor tcp_socket() {
    return Descriptor(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  }

  void run(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      if (pollfd caller{listener_.get(), POLLIN, 0}; ::poll(&caller, 1, 20) > 0) {
        const Descriptor client(::accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC));
        const Descriptor store = tcp_socket();
        if (::connect(store.get(), generic(store_), sizeof store_) == 0) {
          carry(client.get(), store.get(), stop);
        }
      }
    }
  }

  void carry(int client, int store, const std::stop_token& stop) {
    std::array<char, 4096> block{};
    for (bool loses_answer = false; !stop.stop_requested();) {
      std::array ends{pollfd{client, POLLIN, 0}, pollfd{store, POLLIN, 0}};
      if (::poll(ends.data(), ends.size(), 20) <= 0) {
        continue;
      }
      const bool is_request = ends[0].revents != 0;
      const ssize_t count = ::recv(is_request ? client : store, block.data(), block.size(), 0);
      if (count <= 0 || (loses_answer && !is_request)) {
        return;
      }
      const std::string_view bytes(block.data(), count);
      if (const char* word = doomed_; word != nullptr && bytes.find(word) != std::string::npos) {
        doomed_ = nullptr;
        loses_answer = true;
      }
      ::send(is_request ? store : client, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    }
  }

  std::string url_;
  sockaddr_in store_{};
  Descriptor listener_ = tcp_socket();
  std::atomic<const char*> doomed_ = nullptr;
  std::jthread thread_;
};

}  // namespace hairpin::test
