#include "transport/resolver.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include <netdb.h>

#include "transport/cancellation.hpp"

namespace hairpin::transport {
namespace {

struct Resolution {
  int fault = 0;  ///< As getaddrinfo returns it.
  std::vector<std::string> addresses;
};

Resolution ask_system(const std::string& host, int flags) {
  addrinfo hints{};
  hints.ai_flags = flags;
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* first = nullptr;
  Resolution found{getaddrinfo(host.c_str(), nullptr, &hints, &first), {}};
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> list(first, freeaddrinfo);
  for (const addrinfo* each = first; each != nullptr; each = each->ai_next) {
    std::array<char, NI_MAXHOST> text{};
    getnameinfo(each->ai_addr, each->ai_addrlen, text.data(), text.size(), nullptr, 0,
                NI_NUMERICHOST);
    found.addresses.emplace_back(text.data());
  }
  return found;
}

/// getaddrinfo cannot be interrupted. So it runs on a thread that a cancelled caller leaves behind.
Resolution ask_name_servers(const std::string& host) {
  struct Shared {
    std::mutex mutex;
    std::condition_variable_any answered;
    std::optional<Resolution> answer;
  };
  throw_if_cancelled();
  const auto shared = std::make_shared<Shared>();
  std::thread([shared, host] {
    Resolution answer = ask_system(host, 0);
    const std::lock_guard lock(shared->mutex);
    shared->answer = std::move(answer);
    shared->answered.notify_one();
  }).detach();
  std::unique_lock lock(shared->mutex);
  shared->answered.wait(lock, cancel_token(), [&] { return shared->answer.has_value(); });
  throw_if_cancelled();
  return shared->answer.value();
}

}  // namespace

std::vector<std::string> resolve_host(const std::string& host) {
  Resolution found = ask_system(host, AI_NUMERICHOST);
  if (found.fault != 0) {
    found = ask_name_servers(host);
  }
  if (found.fault != 0) {
    throw Error("Cannot find the server \"{}\": {}.", host, gai_strerror(found.fault));
  }
  return found.addresses;
}

std::string resolve_udp_host(const std::string& host) {
  const std::vector<std::string> addresses = resolve_host(host);
  const auto v4 = std::ranges::find_if(
      addresses, [](const std::string& each) { return each.find(':') == std::string::npos; });
  return v4 == addresses.end() ? addresses.front() : *v4;
}

}  // namespace hairpin::transport
