#include "services/gateway/player_socket.hpp"

#include <spdlog/spdlog.h>

#include "core/base/digest.hpp"
#include "core/race/settings.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/lobby_json.hpp"

namespace hairpin::gateway {
namespace {

v1::RaceFormat read_format(const JsonView& json) {
  if (!json.raw().is_object()) {
    json.fail("must be an object");
  }
  v1::RaceFormat format;
  format.set_track(optional_line(json, "track"));
  format.set_mode(optional_line(json, "mode"));
  format.set_event(optional_line(json, "event"));
  format.set_region(optional_line(json, "region"));
  format.set_car(optional_line(json, "car"));
  format.set_laps(json.has("laps") ? json["laps"].integer(1, race::max_laps) : 0);
  format.set_grid(json.has("grid") ? json["grid"].integer(1, race::max_racers) : 0);
  return format;
}

std::string queued_message(const v1::EnqueueResponse& queued) {
  return dump_json({{"queued", api_json(queued)}});
}

class PlayerSocket {
 public:
  PlayerSocket(SocketContext& context, v1::Player player, std::string address,
               services::SocketSender sender)
      : context_(context),
        player_(std::move(player)),
        address_(std::move(address)),
        sender_(std::move(sender)) {
    ticket_.set_player_id(player_.id());
    ++context_.sockets;
  }
  PlayerSocket(const PlayerSocket&) = delete;
  PlayerSocket& operator=(const PlayerSocket&) = delete;

  ~PlayerSocket() {
    --context_.sockets;
    try {
      if (stop_listening() && !context_.stopping) {
        cancel();
      }
    } catch (const std::exception& error) {
      spdlog::warn("A closed socket's ticket is left to lapse: {}", error.what());
    }
  }

  void receive(const std::string& text) {
    const std::lock_guard lock(mutex_);
    if (ended_) {
      return;
    }
    context_.limits.count_message(address_, player_.id());
    const auto format = services::from_caller([&]() -> std::optional<v1::RaceFormat> {
      const Json parsed = parse_json(text, "The message");
      const JsonView message(parsed, "The message");
      if (!message.has("join") && !message.has("leave")) {
        message.fail(R"(must be {"join": {...}} or {"leave": {}})");
      }
      return message.has("join") ? std::optional(read_format(message["join"])) : std::nullopt;
    });
    // Stop watching the old ticket first, or its end would be reported as the end of the new one.
    const bool was_waiting = stop_listening();
    try {
      format ? join(*format) : leave(was_waiting);
    } catch (const Error&) {
      if (was_waiting) {
        listen();
      }
      throw;
    }
  }

  const ViewWatcher::Show show = [this](const v1::View& view) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (lock && !ended_) {
      view.ended().empty() ? follow(view) : end(view.ended());
    }
    return lock.owns_lock();
  };

 private:
  void listen(std::string greeting = {}) {
    context_.queue.watch({ticket_, this, sender_.send, std::move(greeting)});
  }
  bool stop_listening() { return context_.queue.forget(ticket_, this); }

  /// Cancels the ticket. Returns false if it is already being seated.
  bool cancel() const {
    v1::CancelRequest ask;
    *ask.mutable_ticket() = ticket_;
    return !context_.backends.matchmaking
                .call(&v1::Matchmaking::Stub::Cancel, ask, std::chrono::milliseconds(500))
                .too_late();
  }

  void join(const v1::RaceFormat& format) {
    v1::JoinQueueRequest ask;
    *ask.mutable_player() = player_;
    *ask.mutable_format() = format;
    ask.set_address(address_);
    const v1::EnqueueResponse queued =
        context_.backends.groups.call(&v1::Groups::Stub::JoinQueue, ask).queued();
    ticket_.set_id(queued.ticket().id());
    sender_.send(queued_message(queued));
    listen();
  }

  void leave(bool was_waiting) {
    if (was_waiting && !cancel()) {
      listen();
    } else {
      sender_.send(left_message("asked", "You left the queue."));
    }
  }

  void end(const std::string& reason) {
    ended_ = true;
    sender_.send(
        services::error_response(services::Refusal(services::Reason::unauthenticated, "{}", reason))
            .body);
    sender_.close();
  }

  void follow(const v1::View& view) {
    player_ = view.player();
    const v1::Group& group = view.group();
    if (std::exchange(group_code_, group.code()) != group.code()) {
      lines_sent_ = 0;
    }
    const std::string message = dump_json({{"group", view.has_group() ? api_json(group) : Json()}});
    const std::string seen = view.has_group() ? digest(message) : "";
    if (std::exchange(group_digest_, seen) != seen) {
      sender_.send(message);
    }
    for (const v1::ChatLine& line : group.chat()) {
      if (line.number() > lines_sent_) {
        sender_.send(dump_json({{"chat", api_json(line)}}));
      }
    }
    lines_sent_ = group.lines_said();

    // The host has queued the party, or started the room.
    const std::string& id = group.queued().ticket().id();
    if (std::exchange(group_ticket_id_, id) != id && !id.empty() && id != ticket_.id()) {
      stop_listening();
      ticket_.set_id(id);
      listen(queued_message(group.queued()));
    }
  }

  SocketContext& context_;
  std::mutex mutex_;
  v1::Player player_;
  std::string address_;
  services::SocketSender sender_;
  bool ended_ = false;
  v1::Ticket ticket_;

  // The state of the group at the last view.
  std::string group_code_;
  std::string group_digest_;
  std::string group_ticket_id_;
  std::int64_t lines_sent_ = 0;
};

}  // namespace

services::ReceiveText open_player_socket(SocketContext& context, const v1::Session& session,
                                         std::string address, services::SocketSender sender) {
  auto socket = std::make_shared<PlayerSocket>(context, session.player(), std::move(address),
                                               std::move(sender));
  context.views.watch(session, std::shared_ptr<const ViewWatcher::Show>(socket, &socket->show));
  return [socket](const std::string& text) { socket->receive(text); };
}

}  // namespace hairpin::gateway
