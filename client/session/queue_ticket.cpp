#include "client/session/queue_ticket.hpp"

#include <nlohmann/json.hpp>

namespace hairpin::session {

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
