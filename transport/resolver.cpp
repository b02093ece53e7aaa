#include "transport/resolver.hpp"

#include <algorithm>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "transport/cancellation.hpp"

namespace hairpin::transport {
namespace {

struct Resolution {
  boost::system::error_code fault;
  std::vector<std::string> addresses;
};

Resolution ask_system(const std::string& host) {
  boost::asio::io_context context;
  boost::asio::ip::tcp::resolver resolver(context);
  Resolution found;
  // The default flags would leave out IPv6 or IPv4 on a machine that has only loopback for it.
  const boost::asio::ip::resolver_base::flags no_flags{};
  for (const auto& entry : resolver.resolve(host, "", no_flags, found.fault)) {
    found.addresses.push_back(entry.endpoint().address().to_string());
  }
  return found;
}

/// A look-up cannot be interrupted, so it runs on a thread that a cancelled caller leaves behind.
Resolution ask_name_servers(const std::string& host) {
  struct Shared {
    std::mutex mutex;
    std::condition_variable_any answered;
    std::optional<Resolution> answer;
  };
  throw_if_cancelled();
  const auto shared = std::make_shared<Shared>();
  std::thread([shared, host] {
    Resolution answer;
    try {
      answer = ask_system(host);
    } catch (const boost::system::system_error& error) {
      answer.fault = error.code();  // The process has no descriptors left.
    }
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
  boost::system::error_code not_numeric;
  if (const auto address = boost::asio::ip::make_address(host, not_numeric); !not_numeric) {
    return {address.to_string()};
  }
  const Resolution found = ask_name_servers(host);
  if (found.fault) {
    throw Error("Cannot find the server \"{}\": {}.", host, found.fault.message());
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
