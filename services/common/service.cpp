#include "services/common/service.hpp"

#include <csignal>

#include <nlohmann/json.hpp>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "services/common/clock.hpp"
#include "services/common/http_server.hpp"

namespace hairpin::services {
namespace {

constexpr std::size_t shortest_secret = 16;

sigset_t stop_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  return signals;
}

}  // namespace

Service::Service(const std::string& name, const std::string& description, ServicePorts ports)
    : name_("hairpin-" + name),
      options_(name_, description),
      listen_(ports.address()),
      admin_listen_(fmt::format("127.0.0.1:{}", ports.admin)) {
  const sigset_t signals = stop_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  spdlog::set_default_logger(spdlog::stderr_logger_mt(name));
  options_.add("listen", listen_, "HOST:PORT to serve on");
  options_.add("admin-listen", admin_listen_, "HOST:PORT for /healthz, /readyz and /metrics");
  options_.require("cluster-secret", cluster_secret_,
                   "Shared by all services of a cluster; at least 16 characters");
}

int Service::main(int argc, char** argv, const std::function<void()>& body) {
  try {
    if (options_.parse(argc, argv)) {
      const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
      if (cluster_secret_.size() < shortest_secret ||
          !std::ranges::all_of(cluster_secret_, is_plain)) {
        throw Error("The cluster secret must be at least {} ASCII characters, with no spaces.",
                    shortest_secret);
      }
      body();
    }
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}: {}\n", name_, error.what());
    return 1;
  }
}

void Service::serve(const std::function<void()>& check_ready, std::vector<Metric> metrics) {
  metrics.push_back({Metric::Kind::gauge, "process_start_time_seconds", "When the process started.",
                     [start = unix_milliseconds()] { return static_cast<double>(start) / 1000; }});
  const auto respond = [&](const HttpRequest& request) -> HttpResponse {
    const std::string page = request.path.size() == 1 ? request.path.front() : "";
    if (page == "metrics") {
      return {200, "text/plain; version=0.0.4", scrape(metrics), {}};
    }
    if (page == "readyz") {
      check_ready();
    } else if (page != "healthz") {
      throw Refusal(Reason::not_found, "This port has /healthz, /readyz and /metrics.");
    }
    return json_response({{"status", "ok"}});
  };
  const HttpServer admin(parse_address(admin_listen_), {respond, {}}, {});
  spdlog::info("Listening on {}, and on {} for health and metrics.", listen_, admin_listen_);

  const sigset_t signals = stop_signals();
  int received = 0;
  sigwait(&signals, &received);
  spdlog::info("Stopping.");
}

}  // namespace hairpin::services
