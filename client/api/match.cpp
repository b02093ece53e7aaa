#include "client/api/match.hpp"

#include <climits>

#include "core/base/digest.hpp"
#include "core/physics/time_step.hpp"

namespace hairpin::api {

void check_versions(const JsonView& server) {
  for (const auto& [what, ours] : {std::pair<const char*, int>{"protocol", wire::protocol_version},
                                   {"physics", physics::version}}) {
    if (const int theirs = server[fmt::format("{}_version", what)].integer(0, INT_MAX);
        theirs != ours) {
      throw Error("The server has {} version {}, and this game has version {}. {} needs an update.",
                  what, theirs, ours, theirs > ours ? "This game" : "The server");
    }
  }
}

Match read_match(const JsonView& json, const Address& gateway, const std::string& token) {
  check_versions(json);
  Match match;
  match.race_id = json["race"].text();
  match.instance = {json["host"].text(), json["port"].integer(1, 65535)};
  if (match.instance.host.empty()) {
    match.instance.host = gateway.host;
  }
  match.invitation = {from_hex(json["token"].text()), from_hex(json["secret"].text())};
  match.settings = race::settings_from_json(json["settings"]);
  match.seat = json["seat"].integer(0, static_cast<int>(match.settings.entrants.size()) - 1);
  match.spectator = json["spectator"].boolean();
  match.epoch = static_cast<std::int64_t>(json["epoch"].number(0, 1e15));
  match.gateway = gateway;
  match.token = token;
  match.fast_clock = json.has("fast_clock") && json["fast_clock"].boolean();
  return match;
}

}  // namespace hairpin::api
