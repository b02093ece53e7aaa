#include "services/common/service.hpp"
#include "services/common/worker.hpp"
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
  service.options().require("redis", redis_url, "redis://:PASSWORD@HOST:PORT");
  service.options().add("leaderboard", leaderboard_address, "HOST:PORT of the leaderboard");
  service.options().add("gather-ms", gather_ms, 0, 600'000,
                        "How long a player waits for others before AI fills the grid");
  service.options().add(
      "patience-ms", patience_ms, 0, 600'000,
      "How long they wait instead while the only others are far from their rating");

  return service.main(argc, argv, [&] {
    policy.gather = std::chrono::milliseconds(gather_ms);
    policy.patience = std::chrono::milliseconds(patience_ms);
    Redis redis(redis_url);
    Tickets tickets(redis);
    Matchmaker matchmaker(redis, tickets, policy, service.cluster_secret());
    const Worker worker("Placing races", std::chrono::milliseconds(50),
                        [&] { matchmaker.place_races(); });

    const RpcClient<v1::Leaderboard> leaderboard("The leaderboard", leaderboard_address,
                                                 service.cluster_secret());
    const auto matchmaking =
        make_matchmaking_service(service.cluster_secret(), redis, tickets, policy, leaderboard);
    const RpcServer server(service.listen(), *matchmaking);
    service.serve(
        [&] {
          redis.command({"PING"});
          leaderboard.check_connected();
        },
        {{Metric::Kind::counter, "hairpin_races_placed_total", "Races placed by this process.",
          [&] { return static_cast<double>(matchmaker.races_placed()); }}});
  });
}
