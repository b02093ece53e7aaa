#include <nlohmann/json.hpp>

#include "tools/cli/commands.hpp"
#include "transport/known_servers.hpp"

namespace hairpin::cli {

void trust(const TrustCommand& command, Output& output) {
  const Address server = parse_server_url(command.server);
  transport::pin_server_key(server, command.key);
  output.result({{"trusted", true}},
                fmt::format("{} is known from now on by that key.\n", server.text()));
}

}  // namespace hairpin::cli
