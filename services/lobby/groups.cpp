// Matchmaking is called from inside changes that may be run again. That is safe, because asking
// twice for one ticket, or to cancel it, is the same as asking once.

#include "services/lobby/groups.hpp"

#include <spdlog/spdlog.h>

#include "core/base/text.hpp"
#include "core/competition/room_code.hpp"
#include "services/common/clock.hpp"
#include "services/lobby/group_rules.hpp"

namespace hairpin::lobby {

using services::Reason;
using services::Refusal;

v1::ActResponse Groups::act(const v1::ActRequest& request) {
  const std::string& player_id = request.player().id();
  v1::ActResponse response;
  GroupEdit::make(redis_, [&](GroupEdit& edit) {
    const bool enters =
        request.has_create_party() || request.has_create_room() || request.has_join_code();
    v1::Group* group = enters ? &enter(edit, request) : edit.of_player(player_id);
    if (group == nullptr) {
      throw Refusal(Reason::not_found, "You are not in a party or a room.");
    }
    act_as_member(*group, request);
    if (!request.has_leave()) {
      *response.mutable_group() = *group;
    }
  });
  note_presence(redis_, {player_id});
  return response;
}

v1::Group& Groups::enter(GroupEdit& edit, const v1::ActRequest& request) {
  v1::Group* old = edit.of_player(request.player().id());
  const auto make_room = [&](v1::Group& group) {
    group.mutable_room()->set_name(request.player().name() + "'s room");
    group.mutable_room()->set_ai(true);
    set_up_room(group, request.create_room());
  };
  if (request.has_create_room() && old != nullptr && !old->has_room() &&
      old->host_id() == request.player().id()) {
    make_room(*old);
    return *old;
  }
  v1::Group* group = request.has_join_code()
                         ? edit.with_code(competition::plain_room_code(request.join_code()))
                         : &edit.create();
  if (group == nullptr) {
    throw Refusal(Reason::not_found, "No party or room has the code \"{}\".",
                  excerpt(request.join_code()));
  }
  if (group == old) {
    return *group;
  }
  if (request.has_create_room()) {
    make_room(*group);
  }
  add_member(*group, request.player());
  if (!group->has_room()) {
    cancel_ticket(*group);  // Otherwise the party would race without its newest member.
  }
  v1::Ticket own;
  own.set_player_id(request.player().id());
  cancel_ticket(own);
  if (old != nullptr) {
    leave(*old, request.player().id());
  }
  return *group;
}

void Groups::act_as_member(v1::Group& group, const v1::ActRequest& request) {
  v1::Member& member = member_with_id(group, request.player().id());
  if (request.has_leave()) {
    leave(group, request.player().id());
  } else if (request.has_change_self()) {
    change_member(member, request.change_self(), group.room().format().mode());
  } else if (request.has_say()) {
    add_chat_line(group, request.player(), request.say(), services::unix_milliseconds());
  } else if (request.has_change_room() || request.has_remove() || request.has_make_host() ||
             request.has_start()) {
    require_host(group, request.player());
    act_as_host(group, request);
  }
}

void Groups::act_as_host(v1::Group& group, const v1::ActRequest& request) {
  constexpr int most_removals_kept = 200;
  if (request.has_start()) {
    *group.mutable_queued() = enqueue(start_room(group), request.address());
  } else if (request.has_make_host()) {
    group.set_host_id(member_named(group, request.make_host()).player().id());
  } else if (request.has_remove()) {
    const std::string id = member_named(group, request.remove()).player().id();
    if (id == group.host_id()) {
      throw Refusal(Reason::invalid, "A host cannot remove themselves, but can leave.");
    }
    leave(group, id);
    group.add_removed_ids(id);
    group.mutable_removed_ids()->DeleteSubrange(
        0, std::max(group.removed_ids_size() - most_removals_kept, 0));
  } else if (group.has_room()) {
    set_up_room(group, request.change_room());
  } else {
    throw Refusal(Reason::conflict,
                  "A party has no settings. Its host picks the race when they join a queue.");
  }
}

void Groups::set_up_room(v1::Group& group, const v1::RoomChange& change) {
  change_room(group, change, [&](const v1::RaceFormat& format) {
    v1::CompleteFormatRequest ask;
    *ask.mutable_format() = format;
    return matchmaking_.call(&v1::Matchmaking::Stub::CompleteFormat, ask).format();
  });
  cancel_ticket(group);
}

v1::EnqueueResponse Groups::join_queue(const v1::JoinQueueRequest& request) {
  v1::EnqueueResponse queued;
  GroupEdit::make(redis_, [&](GroupEdit& edit) {
    v1::Group alone;
    add_member(alone, request.player());
    v1::Group* own = edit.of_player(request.player().id());
    v1::Group& party = own == nullptr ? alone : *own;
    if (party.has_room()) {
      throw Refusal(Reason::conflict, "You are in a room. Leave it to join a queue.");
    }
    require_host(party, request.player());
    queued = enqueue(party_ticket(party, request.format()), request.address());
    *party.mutable_queued() = queued;
  });
  return queued;
}

v1::EnqueueResponse Groups::enqueue(v1::EnqueueRequest ticket, const std::string& address) {
  ticket.set_address(address);
  add_loadouts_(ticket);
  return matchmaking_.call(&v1::Matchmaking::Stub::Enqueue, ticket);
}

void Groups::update_name(const v1::Player& player) {
  GroupEdit::make(redis_, [&](GroupEdit& edit) {
    if (v1::Group* group = edit.of_player(player.id())) {
      *member_with_id(*group, player.id()).mutable_player() = player;
    }
  });
}

void Groups::expel(const std::string& player_id, bool banned) {
  GroupEdit::make(redis_, [&](GroupEdit& edit) {
    if (v1::Group* group = edit.of_player(player_id)) {
      leave(*group, player_id);
      erase_chat_lines(*group, [&](const std::string& from) { return from == player_id; });
    }
  });
  v1::Ticket own;
  own.set_player_id(player_id);
  cancel_ticket(own);
  v1::LeaveRaceRequest ask;
  ask.set_player_id(player_id);
  ask.set_banned(banned);
  matchmaking_.call(&v1::Matchmaking::Stub::LeaveRace, ask);
}

void Groups::remove_absent(std::chrono::milliseconds longest_absence) {
  for (const std::string& player_id : absent_for(redis_, longest_absence)) {
    GroupEdit::make(redis_, [&](GroupEdit& edit) {
      if (v1::Group* group = edit.of_player(player_id)) {
        leave(*group, player_id);
      }
    });
  }
}

void Groups::leave(v1::Group& group, const std::string& player_id) {
  remove_member(group, player_id);
  cancel_ticket(group);
}

void Groups::cancel_ticket(const v1::Group& group) {
  if (group.has_queued()) {
    cancel_ticket(group.queued().ticket());
  }
}

void Groups::cancel_ticket(const v1::Ticket& ticket) {
  v1::CancelRequest ask;
  *ask.mutable_ticket() = ticket;
  try {
    matchmaking_.call(&v1::Matchmaking::Stub::Cancel, ask, std::chrono::seconds(1));
  } catch (const Refusal& refusal) {
    // This must not stop a player from leaving. While matchmaking is down, the ticket soon expires
    // anyway.
    spdlog::warn("The ticket of player {} was not cancelled: {}", ticket.player_id(),
                 refusal.what());
  }
}

}  // namespace hairpin::lobby
