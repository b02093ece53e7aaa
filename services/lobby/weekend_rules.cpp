#include "services/lobby/weekend_rules.hpp"

#include "core/base/bytes.hpp"
#include "core/base/digest.hpp"
#include "core/race/mode.hpp"
#include "services/common/refusal.hpp"
#include "services/lobby/group_rules.hpp"

namespace hairpin::lobby {
namespace {

using services::Reason;
using services::Refusal;

v1::Weekend& running_weekend(v1::Group& group) {
  if (!group.has_weekend()) {
    throw Refusal(Reason::conflict, "No weekend is under way.");
  }
  return *group.mutable_weekend();
}

std::vector<std::string> running_races(const v1::Weekend& weekend) {
  std::vector<std::string> ids;
  for (const v1::Heat& heat : weekend.heats()) {
    if (!heat.race_id().empty() && !heat.over()) {
      ids.push_back(heat.race_id());
    }
  }
  return ids;
}

bool has_placed_heat(const v1::Weekend& weekend) {
  return !std::ranges::all_of(weekend.heats(), &std::string::empty, &v1::Heat::race_id);
}

/// The new id keeps matchmaking from answering with a race of the old order.
void drop_heats(v1::Group& group) {
  v1::Weekend& weekend = *group.mutable_weekend();
  weekend.set_id(to_hex(secure_random(8)));
  weekend.clear_heats();
  weekend.set_next_at_ms(0);
}

}  // namespace

void begin_weekend(v1::Group& group, const std::string& address, std::int64_t at_ms) {
  group.clear_weekend();
  drop_heats(group);
  v1::Weekend& weekend = *group.mutable_weekend();
  weekend.set_seed(from_bytes<std::uint32_t>(secure_random(sizeof(std::uint32_t))));
  weekend.set_address(address);
  weekend.set_next_at_ms(at_ms);
  group.clear_standings();
  group.clear_stopped_because();
  unready_all(group);
}

v1::EnqueueRequest start_room(v1::Group& group, const v1::ActRequest& request, Backend& backend,
                              std::int64_t now_ms) {
  if (!group.has_room()) {
    throw Refusal(Reason::conflict,
                  "A party has no race of its own. Join a queue, and it comes with you.");
  }
  // A lone race may be started again, if all are ready and nobody else is still driving it.
  if (group.has_weekend() && (sessions_of(group.room()).size() > 1 || request.without_unready())) {
    throw Refusal(Reason::conflict, "A weekend is under way. Wait for its end, or call it off.");
  }
  std::vector<std::string> unready;
  for (const v1::Member& member : group.members()) {
    if (!member.ready() && !member.spectator() && member.player().id() != group.host_id()) {
      if (!request.without_unready()) {
        throw Refusal(Reason::conflict, "{} is not ready.", member.player().name());
      }
      unready.push_back(member.player().id());
    }
  }
  begin_weekend(group, request.address(), now_ms);
  group.mutable_weekend()->mutable_left_out_ids()->Assign(unready.begin(), unready.end());
  order_heats(group, present_plan(group), backend, now_ms);
  if (group.weekend().heats().empty()) {
    throw Refusal(Reason::conflict, "Nobody is ready to drive.");
  }
  const v1::CreateRaceRequest& order = group.weekend().heats(0).order();
  services::from_caller([&] {
    race::check_racer_count(race::mode_named(order.format().mode()), order.format().grid());
  });
  v1::EnqueueRequest party = party_ticket(group, order.format());
  party.set_address(request.address());
  return party;
}

bool awaits_first_race(const v1::Group& group) {
  return group.has_weekend() && !group.host_id().empty() && group.weekend().done().empty() &&
         group.weekend().to_discard().empty() && !has_placed_heat(group.weekend());
}

void enter_session(v1::Group& group, v1::Member& member) {
  auto& left_out = *running_weekend(group).mutable_left_out_ids();
  left_out.erase(std::remove(left_out.begin(), left_out.end(), member.player().id()),
                 left_out.end());
  member.set_entering(true);
}

void welcome_member(v1::Group& group, v1::Member& member) {
  if (!group.has_weekend() ||
      !(takes_part(group, member) || member.spectator() || member.ready())) {
    return;
  }
  enter_session(group, member);
  // A driver who joins a room during its race is not sent to watch it unless they ask.
  member.set_entering(member.spectator() || group.quick() ||
                      present_plan(group).kind != race::SessionKind::race);
}

void reorder_unplaced(v1::Group& group) {
  if (!group.weekend().heats().empty() && !has_placed_heat(group.weekend())) {
    drop_heats(group);
  }
}

void skip_session(v1::Group& group) {
  v1::Weekend& weekend = running_weekend(group);
  if (weekend.heats().empty()) {
    weekend.set_next_at_ms(0);
    return;
  }
  if (present_plan(group).kind == race::SessionKind::race) {
    throw Refusal(Reason::conflict,
                  "A race cannot be skipped. It can be restarted, or called off.");
  }
  const std::vector<std::string> races = running_races(weekend);
  weekend.mutable_to_end()->Assign(races.begin(), races.end());
  for (v1::Heat& heat : *weekend.mutable_heats()) {
    heat.set_skipped(true);
    heat.set_over(heat.over() || heat.race_id().empty());
  }
}

void restart_session(v1::Group& group) {
  v1::Weekend& weekend = running_weekend(group);
  if (weekend.heats().empty()) {
    throw Refusal(Reason::conflict, "No session is running.");
  }
  for (const std::string& id : running_races(weekend)) {
    weekend.add_to_discard(id);
  }
  drop_heats(group);
}

std::vector<std::string> stop_weekend(v1::Group& group, const std::string& reason) {
  std::vector<std::string> races = running_races(running_weekend(group));
  group.clear_weekend();
  group.set_stopped_because(reason);
  for (v1::Member& member : *group.mutable_members()) {
    member.set_entering(false);
    member.mutable_call()->clear_race_id();
  }
  if (!group.scheduled_id().empty() && !group.members().empty()) {
    group.clear_scheduled_id();
    // What its new host goes on to race is not the league's.
    group.mutable_room()->clear_league();
    group.mutable_room()->clear_league_round();
    group.set_host_id(group.members(0).player().id());
  }
  return races;
}

}  // namespace hairpin::lobby
