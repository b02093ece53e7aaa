#include "services/common/service.hpp"
#include "services/common/worker.hpp"
#include "services/gateway/player_socket.hpp"
#include "services/gateway/routes.hpp"

int main(int argc, char** argv) {
  using namespace hairpin;
  using namespace hairpin::gateway;
  using namespace hairpin::services;
  Service service("gateway", "The one public door: the JSON API and players' WebSockets.",
                  gateway_ports);
  std::string lobby = lobby_ports.address();
  std::string matchmaking = matchmaking_ports.address();
  std::string leaderboard = leaderboard_ports.address();
  int workers = 16;
  service.options().add("lobby", lobby, "HOST:PORT of the lobby");
  service.options().add("matchmaking", matchmaking, "HOST:PORT of matchmaking");
  service.options().add("leaderboard", leaderboard, "HOST:PORT of the leaderboard");
  service.options().add("workers", workers, 1, 1024, "Requests that are handled at once");

  return service.main(argc, argv, [&] {
    const std::string& secret = service.cluster_secret();
    const Backends backends{{"The lobby", lobby, secret},
                            {"Matchmaking", matchmaking, secret},
                            {"The leaderboard", leaderboard, secret}};
    QueueWatcher watcher(backends);
    const HttpServer server(parse_address(service.listen()),
                            {[&](const HttpRequest& request) { return respond(backends, request); },
                             [&](const HttpRequest& request, SendText send) {
                               return open_player_socket(backends, watcher, request,
                                                         std::move(send));
                             }},
                            workers);
    const Worker worker("Watching the queue", std::chrono::milliseconds(50),
                        [&] { watcher.poll(); });
    service.serve(
        [&] { backends.check_connected(); },
        {{Metric::Kind::gauge, "hairpin_players_waiting", "Players queueing through this gateway.",
          [&] { return static_cast<double>(watcher.waiting()); }}});
  });
}
