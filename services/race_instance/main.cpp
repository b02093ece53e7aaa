#include <spdlog/spdlog.h>

#include "core/base/digest.hpp"
#include "core/base/text.hpp"
#include "services/common/service.hpp"
#include "services/common/worker.hpp"
#include "services/race_instance/agones.hpp"
#include "services/race_instance/race_instance_service.hpp"

namespace {

using namespace hairpin;
using namespace hairpin::race_instance;
using namespace hairpin::services;
using namespace std::chrono_literals;

struct InstanceSettings {
  std::string redis;
  std::string leaderboard = leaderboard_ports.address();
  std::string udp_listen = "127.0.0.1:7351";
  std::string advertise;
  Address public_address;
  std::string region = "main";
  int capacity = 64;
  int grace_seconds = 600;
  bool agones = false;
  bool fast_clock = false;

  void add_to(Options& options) {
    options.require("redis", redis, "redis://:PASSWORD@HOST:PORT");
    options.add("leaderboard", leaderboard, "HOST:PORT of the leaderboard");
    options.add("advertise", advertise,
                "HOST:PORT at which matchmaking reaches --listen, if it differs");
    options.add("udp-listen", udp_listen, "HOST:PORT for players' packets");
    options.add("public-address", public_address.host,
                "The host that players send to, if not the gateway's");
    options.add("public-port", public_address.port, 0, 65535,
                "The port that players send to, if it differs");
    options.add("capacity", capacity, 1, 10'000, "Races at once");
    options.add("region", region,
                "Where it is, as players pick it; each region has its own queues");
    options.add("grace-seconds", grace_seconds, 0, 86'400,
                "After SIGTERM, how long its races have to finish before they are handed over");
    options.add("agones", agones,
                "Take the public address from the Agones sidecar, and report to it");
    options.add("fast-clock", fast_clock,
                "For tests, on loopback only: races among bots run as fast as they can");
  }

  void check() const {
    const std::string host = parse_address(udp_listen).host;
    if (fast_clock && ((host != "127.0.0.1" && host != "::1") || agones ||
                       !public_address.host.empty() || public_address.port != 0)) {
      throw Error(
          "--fast-clock is only for an instance that listens on 127.0.0.1 or ::1, and has no "
          "public address.");
    }
  }
};

int agones_port() {
  const char* variable = std::getenv("AGONES_SDK_HTTP_PORT");
  return static_cast<int>(parse_integer(variable == nullptr ? "" : variable).value_or(9358));
}

/// Advertises this instance to matchmaking for the length of a lease.
void offer(Redis& redis, const InstanceIdentity& identity, v1::InstanceStatus status) {
  status.set_id(identity.id);
  status.set_rpc_address(identity.address);
  status.set_region(identity.region);
  redis.command({"SET", instance_key_prefix + identity.address, status.SerializeAsString(), "PX",
                 std::to_string(race_lease.count())});
  redis.command({"SADD", instances_key, identity.address});
}

void wait_while(std::chrono::seconds longest, const std::function<bool()>& condition) {
  for (const auto end = std::chrono::steady_clock::now() + longest;
       condition() && std::chrono::steady_clock::now() < end;) {
    std::this_thread::sleep_for(20ms);
  }
}

std::vector<Metric> metrics_of(const SimulationThread& simulation,
                               const CheckpointStore& checkpoints, const ResultReporter& reporter,
                               int capacity) {
  const SimulationThread::Figures& figures = simulation.figures();
  return {
      gauge("hairpin_races", "Races running.", [&] { return simulation.races_running(); }),
      gauge("hairpin_race_capacity", "The most races that it takes.", [=] { return capacity; }),
      gauge("hairpin_players", "Players and spectators who are connected.",
            [&] { return figures.clients.load(); }),
      gauge("hairpin_simulation_load",
            "The share of a core that races take, or will once they start.",
            [&] { return simulation.load(); }),
      histogram("hairpin_tick_seconds",
                "From when a tick of all races is due until its snapshots have gone.",
                simulation.tick_times()),
      gauge("hairpin_results_undelivered", "Finished races that are not stored yet.",
            [&] { return checkpoints.results_waiting() + reporter.undelivered(); }),
      counter("hairpin_packets_expected_total", "Packets that clients sent, by their numbering.",
              [&] { return figures.packets_expected.load(); }),
      counter("hairpin_packets_received_total", "Those of them that came.",
              [&] { return figures.packets_received.load(); }),
      counter("hairpin_packets_refused_total", "Packets that failed a check.",
              [&] { return simulation.packets_refused(); }),
      counter("hairpin_races_fenced_total", "Races stopped here because they had moved on.",
              [&] { return checkpoints.races_fenced(); })};
}

void run(Service& service, const InstanceSettings& settings) {
  settings.check();
  const InstanceIdentity identity{
      to_hex(secure_random(8)), settings.advertise.empty() ? service.listen() : settings.advertise,
      settings.region};
  Redis redis(settings.redis);
  const RpcClient<v1::Leaderboard> leaderboard("The leaderboard", settings.leaderboard,
                                               service.cluster_secret());
  TrackCache tracks([&](const std::string& hash) {
    v1::GetTrackPackageRequest ask;
    ask.set_hash(hash);
    ask.set_for_race(true);
    return leaderboard.call(&v1::Leaderboard::Stub::GetTrackPackage, ask, 30s).package();
  });
  ResultReporter reporter(redis, leaderboard);
  CheckpointStore checkpoints(redis, reporter, identity);
  SimulationThread simulation(parse_address(settings.udp_listen), settings.fast_clock);
  RaceInstanceService instance(
      RpcGuard(service.cluster_secret()), settings.capacity, tracks, simulation, checkpoints,
      [&](v1::InstanceStatus status) { offer(redis, identity, std::move(status)); });
  RpcServer server(service.listen(), instance);

  const Worker reporting("Reporting results", 50ms, [&] { reporter.deliver(); });
  const Worker leasing(
      "Renewing leases", 150ms, [&] { instance.sync(); }, race_lease / 4);
  Agones agones(agones_port());
  std::optional<Worker> sidecar;
  const Address& given = settings.public_address;
  if (settings.agones) {
    sidecar.emplace("Reporting to Agones", 500ms, [&] {
      if (const auto address =
              agones.report(instance.status().races() > 0 || checkpoints.races_held() > 0,
                            can_serve(redis, leaderboard))) {
        instance.open({given.host.empty() ? address->host : given.host, address->port});
      }
    });
  } else {
    instance.open({given.host, given.port == 0 ? simulation.port() : given.port});
  }

  const auto check_ready = [&] {
    redis.check_writable();
    leaderboard.check_connected();
    if (!instance.takes_races()) {
      throw Refusal(Reason::unavailable, "Agones has not given it an address yet.");
    }
  };
  service.serve(
      &server, check_ready, metrics_of(simulation, checkpoints, reporter, settings.capacity),
      [&](const auto& hurried) {
        instance.close();
        wait_while(std::chrono::seconds(settings.grace_seconds),
                   [&] { return simulation.figures().races_open > 0 && !hurried(); });
        simulation.call([](RaceHost& host) { host.suspend_races(); });
        wait_while(5s, [&] { return checkpoints.races_held() > 0; });
        // A result that is in Redis is safe unless Redis loses it.
        wait_while(1s, [&] { return reporter.undelivered() > 0; });
        if (checkpoints.races_held() > 0) {
          spdlog::warn("Redis is away, so {} races will go on from their last checkpoints.",
                       checkpoints.races_held());
        }
      });
  if (settings.agones) {
    sidecar.reset();
    try {
      agones.shut_down();
    } catch (const Error& error) {
      spdlog::info("Agones was not told of the end: {}", error.what());
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  Service service("race-instance", "Runs races: physics, rules, AI and players' UDP.",
                  race_instance_ports);
  InstanceSettings settings;
  settings.add_to(service.options());
  return service.main(argc, argv, [&] { run(service, settings); });
}
