#include "services/gateway/player_socket.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "core/base/text.hpp"
#include "core/rules/race_settings.hpp"
#include "services/gateway/api_json.hpp"

namespace hairpin::gateway {
namespace {

v1::RaceFormat read_format(const JsonView& json) {
  if (!json.raw().is_object()) {
    json.fail("must be an object");
  }
  v1::RaceFormat format;
  format.set_track(json.has("track") ? json["track"].text() : "");
  format.set_mode(json.has("mode") ? json["mode"].text() : "");
  format.set_laps(json.has("laps") ? json["laps"].integer(1, rules::max_laps) : 0);
  format.set_grid(json.has("grid") ? json["grid"].integer(1, rules::max_racers) : 0);
  if (!is_printable(format.track())) {
    json["track"].fail("cannot hold control characters");
  }
  return format;
}

class PlayerSocket {
 public:
  PlayerSocket(const Backends& backends, QueueWatcher& watcher, v1::Player player,
               services::SendText send)
      : backends_(backends),
        watcher_(watcher),
        player_(std::move(player)),
        send_(std::move(send)) {}
  PlayerSocket(const PlayerSocket&) = delete;
  PlayerSocket& operator=(const PlayerSocket&) = delete;

  ~PlayerSocket() {
    try {
      leave();
    } catch (const std::exception& error) {
      spdlog::warn("A closed socket's ticket is left to lapse: {}", error.what());
    }
  }

  void receive(const std::string& text) {
    const auto format = services::from_caller([&]() -> std::optional<v1::RaceFormat> {
      const Json parsed = parse_json(text, "The message");
      const JsonView message(parsed, "The message");
      if (!message.has("join") && !message.has("leave")) {
        message.fail(R"(must be {"join": {...}} or {"leave": {}})");
      }
      return message.has("join") ? std::optional(read_format(message["join"])) : std::nullopt;
    });
    if (format) {
      join(*format);
    } else {
      leave();
      send_(dump_json({{"left", {{"reason", "You left the queue."}}}}));
    }
  }

 private:
  void join(const v1::RaceFormat& format) {
    v1::EnqueueRequest ask;
    *ask.mutable_player() = player_;
    *ask.mutable_format() = format;
    // Not watched meanwhile, or the old ticket's end would be reported as the end of the new one.
    const bool was_waiting = watcher_.forget(ticket_, this);
    try {
      const auto joined = backends_.matchmaking.call(&v1::Matchmaking::Stub::Enqueue, ask);
      ticket_ = joined.ticket();
      send_(dump_json({{"queued", api_json(joined.format())}}));
    } catch (const Error&) {
      if (was_waiting) {
        watcher_.watch(ticket_, this, send_);
      }
      throw;
    }
    watcher_.watch(ticket_, this, send_);
  }

  void leave() {
    if (watcher_.forget(ticket_, this)) {
      v1::CancelRequest ask;
      *ask.mutable_ticket() = ticket_;
      backends_.matchmaking.call(&v1::Matchmaking::Stub::Cancel, ask,
                                 std::chrono::milliseconds(500));
    }
  }

  const Backends& backends_;
  QueueWatcher& watcher_;
  v1::Player player_;
  services::SendText send_;
  v1::Ticket ticket_;
};

}  // namespace

services::ReceiveText open_player_socket(const Backends& backends, QueueWatcher& watcher,
                                         const services::HttpRequest& request,
                                         services::SendText send) {
  if (request.path != std::vector<std::string>{"api", "v1", "socket"}) {
    throw services::Refusal(services::Reason::not_found, "The WebSocket is at /api/v1/socket.");
  }
  auto socket = std::make_shared<PlayerSocket>(backends, watcher, backends.authenticate(request),
                                               std::move(send));
  return [socket](const std::string& text) { socket->receive(text); };
}

}  // namespace hairpin::gateway
