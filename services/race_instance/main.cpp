#include "services/common/service.hpp"
#include "services/common/worker.hpp"
#include "services/race_instance/race_instance_service.hpp"

namespace {

using namespace hairpin;
using namespace hairpin::race_instance;
using namespace hairpin::services;
using namespace std::chrono_literals;

/// Offers this instance to matchmaking for the next three seconds.
void renew_lease(Redis& redis, const std::string& address, v1::InstanceStatus status) {
  status.set_rpc_address(address);
  redis.command({"SET", instance_key_prefix + address, status.SerializeAsString(), "PX", "3000"});
  redis.command({"SADD", instances_key, address});
}

}  // namespace

int main(int argc, char** argv) {
  Service service("race-instance", "Runs races: physics, rules, AI and players' UDP.",
                  race_instance_ports);
  Options& options = service.options();
  std::string redis_url;
  std::string leaderboard_address = leaderboard_ports.address();
  std::string udp_listen = "127.0.0.1:7351";
  std::string advertise;
  InstanceSettings settings;
  options.require("redis", redis_url, "redis://:PASSWORD@HOST:PORT");
  options.add("leaderboard", leaderboard_address, "HOST:PORT of the leaderboard");
  options.add("advertise", advertise,
              "HOST:PORT at which matchmaking reaches --listen, if it differs");
  options.add("udp-listen", udp_listen, "HOST:PORT for players' packets");
  options.add("public-address", settings.public_host,
              "The host that players send to, if not the gateway's");
  options.add("public-port", settings.public_port, 0, 65535,
              "The port that players send to, if it differs");
  options.add("capacity", settings.capacity, 1, 10'000, "Races at once");
  options.add("region", settings.region,
              "Where it is, as players pick it; each region has its own queues");

  return service.main(argc, argv, [&] {
    Redis redis(redis_url);
    const RpcClient<v1::Leaderboard> leaderboard("The leaderboard", leaderboard_address,
                                                 service.cluster_secret());
    TrackCache tracks(leaderboard);
    Reporter reporter(redis, leaderboard);
    const Worker reporting("Reporting results", 50ms, [&] { reporter.deliver(); });
    SimulationThread simulation(parse_address(udp_listen));
    RaceInstanceService instance(RpcGuard(service.cluster_secret()), settings, tracks, simulation,
                                 reporter);
    const RpcServer server(service.listen(), instance);
    const Worker leasing("Renewing the lease", 500ms, [&] {
      renew_lease(redis, advertise.empty() ? service.listen() : advertise, instance.status());
    });

    service.serve(
        [&] {
          redis.command({"PING"});
          leaderboard.check_connected();
        },
        {{Metric::Kind::gauge, "hairpin_races", "Races running.",
          [&] { return simulation.races_running(); }},
         {Metric::Kind::gauge, "hairpin_simulation_load", "The share of a core that races take.",
          [&] { return simulation.load(); }},
         {Metric::Kind::histogram,
          "hairpin_tick_seconds",
          "From when a tick of all races is due until its snapshots have gone.",
          {},
          &simulation.tick_times()},
         {Metric::Kind::gauge, "hairpin_results_undelivered",
          "Finished races that are not stored yet.",
          [&] { return static_cast<double>(reporter.undelivered()); }},
         {Metric::Kind::counter, "hairpin_packets_refused_total", "Packets that failed a check.",
          [&] { return static_cast<double>(simulation.packets_refused()); }}});
    for (int waits = 0;
         waits < 60 && (simulation.races_closing() > 0 || reporter.undelivered() > 0); ++waits) {
      std::this_thread::sleep_for(50ms);
    }
  });
}
