#include "client/shell/local_server.hpp"

#include <csignal>

#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <nlohmann/json.hpp>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/address.hpp"
#include "core/base/error.hpp"
#include "core/base/folders.hpp"
#include "core/base/json.hpp"
#include "transport/cancellation.hpp"

namespace hairpin::shell {
namespace {

/// Clear of a server that `./run` has started, and of its instances.
constexpr int local_server_port = default_gateway_port + 100;

/// Of the first network that is up; loopback's if there is none.
std::string own_address() {
  ifaddrs* first = nullptr;
  getifaddrs(&first);
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    std::array<char, NI_MAXHOST> host{};
    if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK | IFF_POINTOPOINT)) == IFF_RUNNING &&
        getnameinfo(each->ifa_addr, sizeof(sockaddr_in), host.data(), host.size(), nullptr, 0,
                    NI_NUMERICHOST) == 0) {
      return host.data();
    }
  }
  return "127.0.0.1";
}

}  // namespace

LocalServer::LocalServer() {
  std::vector<std::string> words{program_folder() / "hairpin",
                                 "up",
                                 "--json",
                                 "--data=" + (user_data_folder() / "local-network").string(),
                                 "--listen=0.0.0.0",
                                 "--public-address=" + own_address(),
                                 fmt::format("--port={}", local_server_port)};
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> ends{};
  if (access(arguments[0], X_OK) != 0 || pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw Error("Cannot start {}: {}.", words[0], last_system_error());
  }
  output_ = Descriptor(ends[0]);
  const Descriptor input(ends[1]);
  process_ = fork();
  if (process_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGINT);
    dup2(ends[1], STDOUT_FILENO);
    close_range(STDERR_FILENO + 1, ~0U, 0);
    execv(arguments[0], arguments.data());
    _exit(127);
  }
}

LocalServer::Report LocalServer::await_report() const {
  for (pollfd output{output_.get(), POLLIN, 0}; poll(&output, 1, 0) <= 0;) {
    transport::cancellable_sleep(std::chrono::milliseconds(50));
  }
  std::string line;
  for (char letter = 0; read(output_.get(), &letter, 1) == 1 && letter != '\n';) {
    line += letter;
  }
  if (line.empty()) {
    throw Error("The server stopped without saying why.");
  }
  const Json parsed = parse_json(line, "The server's report");
  const JsonView report(parsed, "The server's report");
  if (report.has("error")) {
    throw Error("{}", report["error"]["message"].text());
  }
  return {report["url"].text(), report.has("tls_key") ? report["tls_key"].text() : ""};
}

void LocalServer::stop() {
  if (process_ > 0) {
    kill(process_, SIGINT);
    waitpid(std::exchange(process_, -1), nullptr, 0);
  }
}

}  // namespace hairpin::shell
