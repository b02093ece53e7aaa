#include "client/session/queue_ticket.hpp"

#include <nlohmann/json.hpp>

namespace hairpin::session {

QueueTicket::QueueTicket(const Gateway& gateway, const std::string& token)
    : gateway_host_(gateway.address().host),
      socket_(gateway.address(), {"/api/v1/socket", token, {}}) {}

std::string join_message(const RaceWish& wish) {
  Json format{
      {"track", wish.track}, {"mode", wish.mode}, {"region", wish.region}, {"car", wish.car}};
  if (wish.laps != 0) {
    format["laps"] = wish.laps;
  }
  if (wish.grid != 0) {
    format["grid"] = wish.grid;
  }
  return dump_json({{"join", format}});
}

double estimated_wait(const JsonView& queued) {
  return queued["estimated_wait_s"].number(0, 1e7);
}

void QueueTicket::join(const RaceWish& wish) {
  socket_.send(join_message(wish));
}

std::optional<Match> QueueTicket::poll(std::chrono::milliseconds wait) {
  while (const auto text = socket_.receive(wait)) {
    const Json parsed = parse_json(*text, "The server's message");
    const JsonView message(parsed, "The server's message");
    if (message.has("match")) {
      return read_match(message["match"], gateway_host_);
    }
    if (message.has("queued")) {
      estimate_ = estimated_wait(message["queued"]);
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
