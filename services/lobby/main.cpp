#include "services/common/migrations.hpp"
#include "services/common/service.hpp"
#include "services/lobby/lobby_service.hpp"

int main(int argc, char** argv) {
  using namespace hairpin::services;
  Service service("lobby", "Signs players in.", lobby_ports);
  std::string database_url;
  service.options().require("database", database_url, "postgresql://USER:PASSWORD@HOST:PORT/NAME");

  return service.main(argc, argv, [&] {
    Database database(database_url);
    hairpin::lobby::LobbyService lobby(RpcGuard(service.cluster_secret()), database);
    const RpcServer server(service.listen(), lobby);
    service.serve([&] { check_migrated(database, "players"); });
  });
}
