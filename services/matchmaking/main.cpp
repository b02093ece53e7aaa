#include "services/common/service.hpp"
#include "services/common/worker.hpp"
#include "services/matchmaking/failover.hpp"
#include "services/matchmaking/instances_service.hpp"
#include "services/matchmaking/matchmaker.hpp"
#include "services/matchmaking/matchmaking_service.hpp"

int main(int argc, char** argv) {
  using namespace hairpin;
  using namespace hairpin::matchmaking;
  using namespace hairpin::services;
  Service service("matchmaking", "Turns queues into races, and places them on race instances.",
                  matchmaking_ports);
  std::string redis_url;
  std::string leaderboard_address = leaderboard_ports.address();
  MatchPolicy policy;
  int gather_ms = static_cast<int>(policy.gather.count());
  int patience_ms = static_cast<int>(policy.patience.count());
  int rescue_seconds = 30;
  bool pack = false;
  service.options().require("redis", redis_url, "redis://:PASSWORD@HOST:PORT");
  service.options().add("leaderboard", leaderboard_address, "HOST:PORT of the leaderboard");
  service.options().add("gather-ms", gather_ms, 0, 600'000,
                        "How long a player waits for others before AI fills the grid");
  service.options().add(
      "patience-ms", patience_ms, 0, 600'000,
      "How long they wait instead while the only others are far from their rating");
  service.options().add("rescue-seconds", rescue_seconds, 1, 3600,
                        "How long a race that has lost its instance waits for another");
  service.options().add("pack", pack,
                        "Fill busy instances first, so that an autoscaler can remove the rest");

  return service.main(argc, argv, [&] {
    policy.gather = std::chrono::milliseconds(gather_ms);
    policy.patience = std::chrono::milliseconds(patience_ms);
    Redis redis(redis_url);
    Tickets tickets(redis);
    const Spread spread = pack ? Spread::packed : Spread::evenly;
    Matchmaker matchmaker(redis, tickets, policy, service.cluster_secret(), spread);
    const Worker worker("Placing races", std::chrono::milliseconds(50),
                        [&] { matchmaker.place_races(); });
    Failover failover(redis, service.cluster_secret(), std::chrono::seconds(rescue_seconds));
    const Worker watching("Watching leases", std::chrono::milliseconds(100),
                          [&] { failover.note_redis_alive(); });
    const Worker moving("Moving races", std::chrono::milliseconds(100),
                        [&] { failover.move_stranded_races(); });

    const RpcClient<v1::Leaderboard> leaderboard("The leaderboard", leaderboard_address,
                                                 service.cluster_secret());
    const RunningRaces races(redis, tickets, service.cluster_secret());
    Sessions sessions(redis, races, service.cluster_secret(), spread);
    const auto matchmaking = make_matchmaking_service(
        RpcGuard(service.cluster_secret()), {redis, tickets, races, sessions, policy, leaderboard});
    const auto instances = make_instances_service(RpcGuard(service.cluster_secret()), redis);
    RpcServer server(service.listen(), {matchmaking.get(), instances.get()});
    service.serve(
        &server,
        [&] {
          redis.check_writable();
          failover.note_redis_alive();  // Redis may forbid this user what the failover needs.
          leaderboard.check_connected();
        },
        {counter("hairpin_races_placed_total", "New races placed.",
                 [&] { return matchmaker.races_placed() + sessions.races_placed(); }),
         counter("hairpin_races_moved_total", "Races given to another instance.",
                 [&] { return failover.races_moved(); }),
         counter("hairpin_races_abandoned_total", "Races that no instance carried on.",
                 [&] { return failover.races_abandoned(); }),
         histogram("hairpin_queue_wait_seconds", "From joining a queue to being seated.",
                   matchmaker.waits())});
  });
}
