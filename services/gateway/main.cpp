#include <spdlog/spdlog.h>

#include "services/common/certificate.hpp"
#include "services/common/service.hpp"
#include "services/common/worker.hpp"
#include "services/gateway/directory_routes.hpp"
#include "services/gateway/player_socket.hpp"
#include "services/gateway/router.hpp"

namespace {

using namespace hairpin;
using namespace hairpin::gateway;
using namespace hairpin::services;
using namespace std::chrono_literals;

struct GatewaySettings {
  std::string lobby = lobby_ports.address();
  std::string matchmaking = matchmaking_ports.address();
  std::string leaderboard = leaderboard_ports.address();
  std::string operator_token;
  std::string certificate;
  std::string key;
  int workers = 16;
  int timeout_seconds = 20;
  LimitSettings limits;
  PublicitySettings publicity;
  DirectorySettings directory;

  void add_to(Options& options) {
    options.add("lobby", lobby, "HOST:PORT of the lobby");
    options.add("matchmaking", matchmaking, "HOST:PORT of matchmaking");
    options.add("leaderboard", leaderboard, "HOST:PORT of the leaderboard");
    options.add("operator-token", operator_token,
                "For all that an operator does; at least 16 characters");
    options.add("tls-certificate", certificate,
                "A PEM file with the certificate and its chain [a self-signed one]");
    options.add("tls-key", key, "A PEM file with its key [the certificate's file]");
    options.add("workers", workers, 1, 1024, "Ordinary requests that are handled at once");
    options.add("client-timeout", timeout_seconds, 1, 600,
                "Seconds that a client has to send a whole request");
    options.add("trusted-proxies", limits.trusted_proxies,
                "Addresses or ranges, with commas between, whose X-Forwarded-For or PROXY "
                "header is believed");
    options.add("unlimited-addresses", limits.unlimited_addresses,
                "Addresses or ranges that the limits by address spare, unless forwarded");
    options.add("address-rate", limits.address_rate, 1, 1'000'000,
                "Requests a second from one address");
    options.add("account-rate", limits.account_rate, 1, 1'000'000,
                "Requests and messages a second from one account");
    options.add("sign-in-rate", limits.sign_in_rate, 1, 1'000'000,
                "New guests and sign-ins a minute from one address");
    options.add("address-connections", limits.address_connections, 1, 1'000'000,
                "Open connections from one address");
    publicity.add_to(options);
    directory.add_to(options);
  }

  void check() const {
    if (!operator_token.empty() && operator_token.size() < 16) {
      throw Error("The operator's token must be at least 16 characters.");
    }
    if (certificate.empty() && !key.empty()) {
      throw Error("--tls-key needs --tls-certificate.");
    }
  }
};

HttpHandlers handlers_for(Router& router, Limits& limits, SocketContext& context) {
  HttpHandlers handlers;
  handlers.respond_later = [&](HttpRequest request, const SendResponse& send) {
    router.respond(std::move(request), send);
  };
  handlers.open_socket = [&](const HttpRequest& request, SocketSender sender) -> ReceiveText {
    const v1::Session session = router.admit_socket(request);
    const std::shared_ptr<void> place = limits.admit_socket(request);
    return [place, receive = open_player_socket(context, session, limits.address_of(request),
                                                std::move(sender))](const std::string& text) {
      receive(text);
    };
  };
  handlers.admit = [&](const Peer& peer) { return limits.admit(peer); };
  handlers.trusts_proxy = [&](const std::string& address) {
    return limits.proxies().contain(parse_ip(address).value_or(IpAddress()));
  };
  handlers.admit_upload = [&](const HttpRequest& request) { return router.admit_file(request); };
  return handlers;
}

}  // namespace

int main(int argc, char** argv) {
  Service service("gateway",
                  "The one public service: the JSON API, players' WebSockets and the web pages.",
                  gateway_ports);
  GatewaySettings settings;
  settings.add_to(service.options());

  return service.main(argc, argv, [&] {
    settings.check();
    const std::string& secret = service.cluster_secret();
    const Backends backends{{"The lobby", settings.lobby, secret},
                            {"The directory", settings.lobby, secret},
                            {"The lobby", settings.lobby, secret},
                            {"The lobby", settings.lobby, secret},
                            {"The lobby", settings.lobby, secret},
                            {"Matchmaking", settings.matchmaking, secret},
                            {"Matchmaking", settings.matchmaking, secret},
                            {"The leaderboard", settings.leaderboard, secret},
                            {"The lobby", settings.lobby, secret},
                            {"The leaderboard", settings.leaderboard, secret},
                            {"The leaderboard", settings.leaderboard, secret},
                            {"The leaderboard", settings.leaderboard, secret},
                            {"The leaderboard", settings.leaderboard, secret},
                            {"The leaderboard", settings.leaderboard, secret},
                            {"The leaderboard", settings.leaderboard, secret},
                            {"The lobby", settings.lobby, secret}};
    Limits limits(settings.limits);
    Certificate certificate(settings.certificate,
                            settings.key.empty() ? settings.certificate : settings.key, secret);
    spdlog::info("The TLS key is {}.", certificate.fingerprint());
    OwnListing listing(backends, settings.publicity);
    Router router(
        backends, limits,
        {settings.operator_token, settings.workers, [&] { return certificate.fingerprint(); },
         directory_routes(listing, settings.directory)});
    SocketContext context{backends, limits};
    HttpServer server(parse_address(service.listen()), handlers_for(router, limits, context),
                      {settings.workers, std::chrono::seconds(settings.timeout_seconds),
                       [&] { return certificate.current(); }});
    // The router's workers answer through the server, so they must stop before it goes.
    const std::shared_ptr<void> stop_first(nullptr, [&](void*) { router.stop(); });
    Publicity publicity(listing, settings.publicity, parse_address(service.listen()));
    const Worker queue("Watching the queue", 50ms, [&] { context.queue.poll(); });
    const Worker seats("Fetching seats", 25ms, [&] { context.seats.poll(); });
    const Worker views("Watching the lobby", 100ms, [&] { context.views.poll(); });
    service.serve(
        nullptr, [&] { backends.check_connected(); },
        {gauge("hairpin_players_waiting", "Players queueing through this gateway.",
               [&] { return context.queue.waiting(); }),
         gauge("hairpin_sockets", "Open WebSockets.", [&] { return context.sockets.load(); })},
        [&](const auto&) {
          context.stopping = true;
          server.drain(5s);
        });
  });
}
