// Matchmaking is called from inside changes that may be run again, or never saved. Asking twice for
// one ticket or session, or to end it, is the same as asking once. A race that is ended by a change
// that is not saved just looks to its weekend as if it had ended by itself.

#include "services/lobby/groups.hpp"

#include "core/base/text.hpp"
#include "core/competition/room_code.hpp"
#include "services/common/clock.hpp"
#include "services/lobby/conductor.hpp"
#include "services/lobby/group_rules.hpp"
#include "services/lobby/league_rules.hpp"
#include "services/lobby/weekend_rules.hpp"

namespace hairpin::lobby {

using services::Reason;
using services::Refusal;

v1::ActResponse Groups::act(const v1::ActRequest& request) {
  const std::string& player_id = request.player().id();
  v1::ActResponse response;
  GroupEdit::make(redis_, [&](GroupEdit& edit) {
    const bool enters = request.has_create_party() || request.has_create_room() ||
                        request.has_join_code() || request.has_join_quick() ||
                        request.has_join_scheduled();
    v1::Group* group = enters ? &enter(edit, request) : edit.of_player(player_id);
    if (group == nullptr) {
      throw Refusal(Reason::not_found, "You are not in a party or a room.");
    }
    if (request.has_leave()) {
      leave_for_party(edit, *group, request.player());
    } else {
      act_as_member(*group, request);
      *response.mutable_group() = *group;
    }
  });
  note_presence(redis_, {player_id});
  return response;
}

v1::Group& Groups::enter(GroupEdit& edit, const v1::ActRequest& request) {
  if (request.has_join_quick()) {
    return join_quick(edit, request);
  }
  v1::Group* old = edit.of_player(request.player().id());
  v1::Group& group = request.has_create_room() && old != nullptr && !old->has_room() &&
                             old->host_id() == request.player().id()
                         ? *old
                         : group_to_enter(edit, request);
  if (request.has_create_room()) {
    check_league_host(group, request, backend_);
    make_room(group, request.player().name() + "'s room", request.create_room());
  }
  if (&group != old) {
    move_in(edit, group, request.player(), request.as_spectator());
  }
  if (request.has_join_scheduled() && !group.room().league().empty()) {
    // A member who dropped out of a round is sent back to their car.
    enter_session(group, member_with_id(group, request.player().id()));
  }
  return group;
}

v1::Group& Groups::group_to_enter(GroupEdit& edit, const v1::ActRequest& request) {
  if (request.has_join_code()) {
    if (v1::Group* group = edit.with_code(competition::plain_room_code(request.join_code()))) {
      return *group;
    }
    throw Refusal(Reason::not_found, "No party or room has the code \"{}\".",
                  excerpt(request.join_code()));
  }
  if (!request.has_join_scheduled()) {
    return edit.create();
  }
  const v1::ScheduledRoom& scheduled = request.join_scheduled();
  if (v1::Group* group = edit.of_schedule(scheduled.id())) {
    return *group;
  }
  if (!scheduled.has_room()) {
    throw Refusal(Reason::conflict, "That round is over.");
  }
  v1::Group& group = edit.create();
  group.set_scheduled_id(scheduled.id());
  make_room(group, "Scheduled race", scheduled.room());
  // Anybody can make a league, so its races count against an address, as a hosted room's do.
  const bool is_operators = group.room().league().empty();
  group.mutable_room()->set_listed(is_operators || group.room().listed());
  begin_weekend(group, is_operators ? "" : request.address(), scheduled.starts_at_ms());
  return group;
}

v1::Group& Groups::join_quick(GroupEdit& edit, const v1::ActRequest& request) {
  const std::string& player_id = request.player().id();
  v1::Group* old = edit.of_player(player_id);
  if (old != nullptr && old->quick()) {
    v1::Member& member = member_with_id(*old, player_id);
    member.set_entering(old->has_weekend());
    return *old;
  }
  v1::Group party;
  if (old != nullptr && !old->has_room()) {
    require_host(*old, request.player());
    party = *old;
  } else {
    add_member(party, request.player());
  }
  v1::RaceFormat asked;
  asked.set_region(request.join_quick());
  const std::vector<v1::Group*> groups = edit.quick_groups();
  const std::string region = backend_.complete_format(asked).region();
  const auto found = std::ranges::find_if(groups, [&](const v1::Group* each) {
    return each->room().format().region() == region &&
           each->members_size() + party.members_size() <= max_quick_group;
  });
  v1::Group& group = found == groups.end() ? edit.create() : **found;
  if (found == groups.end()) {
    open_quick_group(group, region, backend_, quick_, services::unix_milliseconds());
  }
  backend_.prepare_weekend(party_ticket(party, group.room().format()));
  // Whoever only stands in for a host who is still in the quick race does not replace them.
  const bool stands_in = std::ranges::any_of(group.members(), [&](const v1::Member& each) {
    return !party.code().empty() && each.party_code() == party.code() &&
           edit.hosted_party(each.player().id()) == party.code();
  });
  for (const v1::Member& member : party.members()) {
    const std::string& id = member.player().id();
    move_in(edit, group, member.player(), false);
    member_with_id(group, id).set_party_code(party.code());
    edit.set_hosted_party(id, id == player_id && !stands_in ? party.code() : "");
  }
  return group;
}

void Groups::move_in(GroupEdit& edit, v1::Group& group, const v1::Player& player, bool spectator) {
  v1::Member& member = add_member(group, player, spectator);
  seat_in_league(group, member, false, backend_);
  welcome_member(group, member);
  if (!group.has_room()) {
    cancel_ticket(group);  // Otherwise the party would race without its newest member.
  }
  cancel_own_ticket(player.id());
  if (v1::Group* old = edit.of_player(player.id())) {
    leave(*old, player.id());
  }
}

void Groups::act_as_member(v1::Group& group, const v1::ActRequest& request) {
  v1::Member& member = member_with_id(group, request.player().id());
  if (request.has_change_self()) {
    const bool was_spectator = member.spectator();
    change_member(group, member, request.change_self());
    if (request.change_self().has_car() || was_spectator) {
      seat_in_league(group, member, !request.change_self().car().empty(), backend_);
    }
    if (member.spectator() != was_spectator || !(member.spectator() || takes_part(group, member))) {
      welcome_member(group, member);
    }
  } else if (request.has_say()) {
    add_chat_line(group, request.player(), request.say(), services::unix_milliseconds());
  } else if (request.has_vote()) {
    cast_vote(group, member, request.vote());
  } else if (request.has_enter_session()) {
    enter_session(group, member);
  } else if (request.has_skip() && group.quick()) {
    member.set_ready(true);
  } else if (request.has_stop() && awaits_first_race(group)) {
    stop_weekend(group, fmt::format("{} called the start off.", request.player().name()));
  } else if (request.has_change_room() || request.has_remove() || request.has_make_host() ||
             request.has_start() || request.has_skip() || request.has_restart() ||
             request.has_stop()) {
    require_host(group, request.player());
    check_league_host(group, request, backend_);
    act_as_host(group, request);
  }
}

void Groups::act_as_host(v1::Group& group, const v1::ActRequest& request) {
  constexpr int most_removals_kept = 200;
  if (request.has_start()) {
    if (!awaits_first_race(group)) {
      backend_.prepare_weekend(start_room(group, request, backend_, services::unix_milliseconds()));
    }
  } else if (request.has_skip()) {
    skip_session(group);
  } else if (request.has_restart()) {
    restart_session(group);
  } else if (request.has_stop()) {
    for (const std::string& race_id : stop_weekend(group, "The host called the weekend off.")) {
      end_if_running(backend_, race_id, false);
    }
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

void Groups::make_room(v1::Group& group, const std::string& name, const v1::RoomChange& change) {
  group.mutable_room()->set_name(name);
  group.mutable_room()->set_ai(true);
  set_up_room(group, change);
  cancel_ticket(group);
  group.clear_queued();
}

void Groups::set_up_room(v1::Group& group, const v1::RoomChange& change) {
  if (awaits_first_race(group)) {
    stop_weekend(group, "The host changed the room before the start.");
  }
  set_league(group, change);
  change_room(group, change,
              [&](const v1::RaceFormat& format) { return backend_.complete_format(format); });
  if (change.has_league()) {
    seat_all_in_league(group, backend_);
  }
}

v1::EnqueueResponse Groups::join_queue(const v1::JoinQueueRequest& request) {
  v1::EnqueueResponse queued;
  GroupEdit::make(redis_, [&](GroupEdit& edit) {
    v1::Group alone;
    add_member(alone, request.player());
    v1::Group* own = edit.of_player(request.player().id());
    if (own != nullptr && own->quick()) {
      leave(*std::exchange(own, nullptr), request.player().id());
    }
    v1::Group& party = own == nullptr ? alone : *own;
    if (party.has_room()) {
      throw Refusal(Reason::conflict, "You are in a room. Leave it to join a queue.");
    }
    require_host(party, request.player());
    v1::EnqueueRequest ticket = party_ticket(party, request.format());
    ticket.set_address(request.address());
    queued = backend_.enqueue(ticket);
    *party.mutable_queued() = queued;
  });
  return queued;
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
  cancel_own_ticket(player_id);
  backend_.leave_race(player_id, banned);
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

void Groups::conduct_weekends() {
  constexpr std::chrono::milliseconds between_looks{250};
  steps_.run(take_due_weekends(redis_, between_looks));
}

void Groups::take_step(const std::string& code) {
  try {
    GroupEdit::make(redis_, [&](GroupEdit& edit) {
      if (v1::Group* group = edit.with_code(code)) {
        conduct(*group, backend_, quick_, services::unix_milliseconds());
      }
    });
  } catch (const Refusal&) {
    // A service is away, or the race is moving. The step is taken again at the next look.
  }
}

void Groups::leave(v1::Group& group, const std::string& player_id) {
  remove_member(group, player_id);
  cancel_ticket(group);
  reorder_unplaced(group);
  // The server's own races count against no address, so they must not outlive their group. A room's
  // race goes on for whoever is still driving it.
  if (group.members().empty() && group.has_weekend() &&
      (group.host_id().empty() || present_plan(group).kind != race::SessionKind::race)) {
    for (const std::string& race_id : stop_weekend(group, {})) {
      try {
        end_if_running(backend_, race_id, false);
      } catch (const Refusal&) {
        // This must not stop a player from leaving. The race ends by itself in time.
      }
    }
  }
}

void Groups::leave_for_party(GroupEdit& edit, v1::Group& group, const v1::Player& player) {
  const std::string party_code = member_with_id(group, player.id()).party_code();
  leave(group, player.id());
  if (party_code.empty()) {
    return;
  }
  v1::Group& party = edit.open(party_code);
  party.set_code(party_code);
  if (count_drivers(party) < seats_of(party) &&
      std::ranges::count(party.removed_ids(), player.id()) == 0) {
    welcome_member(party, add_member(party, player));
    // A room that the others have made of the party in the meantime stays with its maker.
    if (!party.has_room() && edit.hosted_party(player.id()) == party_code) {
      party.set_host_id(player.id());
    }
    cancel_ticket(party);
  }
}

void Groups::cancel_ticket(const v1::Group& group) {
  if (group.has_queued()) {
    backend_.cancel(group.queued().ticket());
  }
}

void Groups::cancel_own_ticket(const std::string& player_id) {
  v1::Ticket own;
  own.set_player_id(player_id);
  backend_.cancel(own);
}

}  // namespace hairpin::lobby
