#include "services/gateway/player_socket.hpp"

#include <spdlog/spdlog.h>

#include "core/base/digest.hpp"
#include "core/competition/weekend.hpp"
#include "core/race/settings.hpp"
#include "services/common/race_options.hpp"
#include "services/gateway/call.hpp"
#include "services/gateway/lobby_json.hpp"

namespace hairpin::gateway {
namespace {

/// What a `join` message asks for.
struct Wish {
  v1::RaceFormat format;
  bool quick = false;  ///< Then only the format's region counts.
};

Wish read_wish(const JsonView& json) {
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
  if (json.has("minutes")) {
    format.set_session_json(
        services::session_to_text({.seconds = competition::read_minutes(json)}));
  }
  return {format, json.has("quick") && json["quick"].boolean()};
}

std::string queued_message(const v1::EnqueueResponse& queued) {
  return dump_json({{"queued", api_json(queued)}});
}

/// The `queued` message for a group's weekend.
std::string queued_message(const v1::Group& group) {
  const auto& heats = group.weekend().heats();
  v1::EnqueueResponse queued;
  *queued.mutable_format() =
      heats.empty() || group.quick() ? group.room().format() : heats[0].order().format();
  return queued_message(queued);
}

bool is_in_unplaced_heat(const v1::Weekend& weekend, const std::string& player_id) {
  return std::ranges::any_of(weekend.heats(), [&](const v1::Heat& heat) {
    return heat.race_id().empty() &&
           std::ranges::count(heat.order().players(), player_id, &v1::Player::id) > 0;
  });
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
    context_.seats.forget(this);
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
    const auto wish = services::from_caller([&]() -> std::optional<Wish> {
      const Json parsed = parse_json(text, "The message");
      const JsonView message(parsed, "The message");
      if (!message.has("join") && !message.has("leave")) {
        message.fail(R"(must be {"join": {...}} or {"leave": {}})");
      }
      return message.has("join") ? std::optional(read_wish(message["join"])) : std::nullopt;
    });
    // Stop watching the old ticket first, or its end would be reported as the end of the new one.
    const bool was_waiting = stop_listening();
    try {
      if (wish) {
        wish->quick ? join_quick(wish->format.region()) : join(wish->format);
      } else {
        leave(was_waiting);
      }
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

  v1::Group act(v1::ActRequest ask) const {
    *ask.mutable_player() = player_;
    ask.set_address(address_);
    return context_.backends.groups.call(&v1::Groups::Stub::Act, ask).group();
  }

  void join_quick(const std::string& region) {
    v1::ActRequest ask;
    ask.set_join_quick(region);
    const v1::Group group = act(ask);
    // A newcomer is told with their next view, after the group itself.
    if (announced_ == group.code()) {
      sender_.send(queued_message(group));
    }
    in_quick_group_ = true;
  }

  /// Leaves a quick race, or calls off a room's start. Returns false if it is too late for that.
  bool leave_weekend() {
    v1::ActRequest ask;
    in_quick_group_ ? ask.set_leave(true) : ask.set_stop(true);
    try {
      act(ask);
    } catch (const services::Refusal& refusal) {
      if (refusal.reason() == services::Reason::unavailable) {
        throw;
      }
      return refusal.reason() != services::Reason::forbidden;
    }
    context_.seats.forget(this);
    in_quick_group_ = awaits_seat_ = false;
    return true;
  }

  void leave(bool was_waiting) {
    if (was_waiting && !cancel()) {
      listen();
    } else if (was_waiting || !(in_quick_group_ || awaits_seat_) || leave_weekend()) {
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

  /// Sends the group if it has changed. One with no code is no group.
  void send_group(const v1::Group& group) {
    if (std::exchange(group_code_, group.code()) != group.code()) {
      lines_sent_ = 0;
      call_number_ = 0;
      announced_.clear();
    }
    // A clock that has only run on is no change.
    const std::string seen = group.code().empty() ? "" : digest(dump_json(api_json(group, 0)));
    if (std::exchange(group_digest_, seen) != seen) {
      sender_.send(dump_json({{"group", seen.empty() ? Json() : api_json(group)}}));
    }
  }

  /// Sends `queued` once for a weekend, a `match` for each call to a race, and `left` if the
  /// weekend is called off before the first.
  void follow_weekend(const v1::Group& group) {
    const auto own = std::ranges::find(group.members(), player_.id(),
                                       [](const v1::Member& each) { return each.player().id(); });
    const v1::RaceCall call = own == group.members().end() ? v1::RaceCall() : own->call();
    const auto announce = [&] {
      const std::string& id = group.quick() ? group.code() : group.weekend().id();
      return std::exchange(announced_, id) == id ? "" : queued_message(group);
    };
    in_quick_group_ = group.quick();
    if (std::exchange(call_number_, call.number()) != call.number() && !call.race_id().empty()) {
      awaits_seat_ = false;
      context_.seats.watch(this, {player_.id(), call, sender_.send, announce()});
    } else if (group.quick() || is_in_unplaced_heat(group.weekend(), player_.id())) {
      if (const std::string queued = announce(); !queued.empty()) {
        awaits_seat_ = !group.quick() && group.weekend().done().empty();
        sender_.send(queued);
      }
    } else if (!group.has_weekend() && std::exchange(awaits_seat_, false)) {
      const std::string& reason = group.stopped_because();
      sender_.send(left_message("gone", reason.empty() ? "The race was called off." : reason));
    }
  }

  void follow(const v1::View& view) {
    player_ = view.player();
    const v1::Group& group = view.group();
    send_group(group);
    for (const v1::ChatLine& line : group.chat()) {
      if (line.number() > lines_sent_) {
        sender_.send(dump_json({{"chat", api_json(line)}}));
      }
    }
    lines_sent_ = group.lines_said();

    follow_weekend(group);

    // The host has queued the party.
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
  int call_number_ = 0;
  std::string announced_;  ///< The weekend, or the quick race's group, that `queued` was sent for.
  bool awaits_seat_ = false;
  bool in_quick_group_ = false;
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
