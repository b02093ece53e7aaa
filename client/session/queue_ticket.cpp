#include "client/session/queue_ticket.hpp"

#include <climits>

#include <nlohmann/json.hpp>

#include "core/base/digest.hpp"
#include "core/sim/time_step.hpp"

namespace hairpin::session {
namespace {

void check_version(const char* what, int servers, int ours) {
  if (servers != ours) {
    throw Error("The server has {} version {}, and this game has version {}. {} needs an update.",
                what, servers, ours, servers > ours ? "This game" : "The server");
  }
}

Match read_match(const JsonView& json, const std::string& gateway_host) {
  check_version("protocol", json["protocol_version"].integer(0, INT_MAX), wire::protocol_version);
  check_version("physics", json["physics_version"].integer(0, INT_MAX), sim::physics_version);
  Match match;
  match.race_id = json["race"].text();
  match.instance = {json["host"].text(), json["port"].integer(1, 65535)};
  if (match.instance.host.empty()) {
    match.instance.host = gateway_host;
  }
  match.invitation = {from_hex(json["token"].text()), from_hex(json["secret"].text())};
  match.settings = rules::settings_from_json(json["settings"]);
  match.seat = json["seat"].integer(0, static_cast<int>(match.settings.entrants.size()) - 1);
  return match;
}

}  // namespace

QueueTicket::QueueTicket(const Gateway& gateway, const std::string& token)
    : gateway_host_(gateway.address().host),
      socket_(gateway.address(), {"/api/v1/socket", token, {}}) {}

void QueueTicket::join(const RaceWish& wish) {
  Json format{{"track", wish.track}, {"mode", wish.mode}};
  if (wish.laps != 0) {
    format["laps"] = wish.laps;
  }
  if (wish.grid != 0) {
    format["grid"] = wish.grid;
  }
  socket_.send(dump_json({{"join", format}}));
}

std::optional<Match> QueueTicket::poll(std::chrono::milliseconds wait) {
  while (const auto text = socket_.receive(wait)) {
    const Json parsed = parse_json(*text, "The server's message");
    const JsonView message(parsed, "The server's message");
    if (message.has("match")) {
      return read_match(message["match"], gateway_host_);
    }
    if (message.has("error") || message.has("left")) {
      throw Error(
          "{}",
          (message.has("error") ? message["error"]["message"] : message["left"]["reason"]).text());
    }
  }
  return std::nullopt;
}

}  // namespace hairpin::session
