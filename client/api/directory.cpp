#include "client/api/directory.hpp"

#include <nlohmann/json.hpp>

#include "core/physics/time_step.hpp"
#include "core/wire/packet.hpp"

namespace hairpin::api {

std::vector<transport::Listing> listed_servers(const Gateway& directory) {
  const Json answer = directory.call("GET", "/api/v1/directory", {}, {});
  std::vector<transport::Listing> servers;
  for (const JsonView& entry :
       JsonView(answer, "The directory's answer")["servers"].items(0, transport::most_listings)) {
    try {
      servers.push_back(transport::read_listing(entry));
    } catch (const Error&) {
      // One bad entry should not hide the rest.
    }
  }
  return servers;
}

VersionFit version_fit(const transport::Listing& server) {
  const std::pair<int, int> theirs{server.protocol_version, server.physics_version};
  const std::pair<int, int> ours{wire::protocol_version, physics::version};
  if (theirs == ours) {
    return VersionFit::same;
  }
  return theirs < ours ? VersionFit::server_is_older : VersionFit::game_is_older;
}

}  // namespace hairpin::api
