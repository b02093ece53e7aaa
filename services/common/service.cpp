#include "services/common/service.hpp"

#include <ctime>
#include <fstream>

#include <nlohmann/json.hpp>
#include <unistd.h>

#include "platform/signals.hpp"
#include "services/common/clock.hpp"
#include "services/common/http_server.hpp"
#include "services/common/logging.hpp"
#include "services/common/readiness.hpp"
#include "services/common/rpc.hpp"

namespace hairpin::services {
namespace {

constexpr std::size_t shortest_secret = 16;

std::vector<Metric> common_metrics(const Readiness& readiness) {
  const auto resident_bytes = [] {
    std::int64_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * ::sysconf(_SC_PAGESIZE);
  };
  return {
      gauge("process_start_time_seconds", "When the process started.",
            [start = unix_milliseconds() / 1000] { return start; }),
      gauge("process_resident_memory_bytes", "Memory in use.", resident_bytes),
      counter("process_cpu_seconds_total", "User and system time.",
              [] { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }),
      gauge("hairpin_ready", "1 while /readyz passes.",
            [&] { return readiness.why_not().empty(); }),
      histogram("hairpin_request_seconds", "How long HTTP requests or gRPC calls take.",
                request_figures().seconds),
      counter("hairpin_request_failures_total", "Those that failed through no fault of the caller.",
              [] { return request_figures().failures.load(); })};
}

}  // namespace

Service::Service(const std::string& name, const std::string& description, ServicePorts ports)
    : name_("hairpin-" + name),
      options_(name_, description),
      listen_(ports.address()),
      admin_listen_(fmt::format("127.0.0.1:{}", ports.admin)) {
  platform::hold_stop_signals();
  start_logging(name);
  options_.add("listen", listen_, "HOST:PORT to serve on");
  options_.add("admin-listen", admin_listen_, "HOST:PORT for /healthz, /readyz and /metrics");
  options_.add(
      "linger-ms", linger_ms_, 0, 600'000,
      "After SIGTERM, how long it serves on while not ready, for load balancers to notice");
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

void Service::serve(RpcServer* rpc, const std::function<void()>& check_ready,
                    std::vector<Metric> metrics, const Drain& drain) {
  Readiness readiness(check_ready);
  std::ranges::copy(common_metrics(readiness), std::back_inserter(metrics));
  // Each probe also updates gRPC's health service, so that it never lags behind /readyz.
  std::mutex publishing;
  const auto publish_readiness = [&] {
    const std::lock_guard lock(publishing);
    std::string why_not = readiness.why_not();
    if (rpc != nullptr) {
      rpc->set_serving(why_not.empty());
    }
    return why_not;
  };
  const auto respond = [&](const HttpRequest& request) -> HttpResponse {
    const std::string page = request.path.size() == 1 ? request.path.front() : "";
    if (page == "metrics") {
      return {200, "text/plain; version=0.0.4", scrape(metrics), {}};
    }
    if (const std::string why_not = publish_readiness(); page == "readyz" && !why_not.empty()) {
      throw Refusal(Reason::unavailable, "{}", why_not);
    }
    if (page != "readyz" && page != "healthz") {
      throw Refusal(Reason::not_found, "This port has /healthz, /readyz and /metrics.");
    }
    return json_response({{"status", "ok"}});
  };
  const HttpServer admin(parse_address(admin_listen_), {respond, {}}, {});
  spdlog::info("Listening on {}, and on {} for health and metrics.", listen_, admin_listen_);

  std::optional<platform::StopSignal> received;
  while (!received) {
    received = platform::wait_for_stop_signal(std::chrono::milliseconds(100));
    readiness.raise_if_fatal();
    publish_readiness();
  }
  spdlog::info("Draining.");
  readiness.begin_draining();
  publish_readiness();
  bool hurried = received == platform::StopSignal::interrupt ||
                 platform::wait_for_stop_signal(std::chrono::milliseconds(linger_ms_)).has_value();
  if (drain) {
    drain([&] { return hurried = hurried || platform::wait_for_stop_signal({}).has_value(); });
  }
  spdlog::info("Stopping.");
}

}  // namespace hairpin::services
