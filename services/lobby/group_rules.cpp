#include "services/lobby/group_rules.hpp"

#include "core/base/text.hpp"
#include "core/rules/paints.hpp"
#include "core/rules/player_name.hpp"
#include "services/common/cars.hpp"
#include "services/lobby/names.hpp"

namespace hairpin::lobby {
namespace {

using services::Reason;
using services::Refusal;

std::string checked_line(std::string_view text, std::string_view what, int most) {
  text = trimmed(text);
  if (!is_printable(text) || text.empty() || count_characters(text) > most) {
    throw Refusal(Reason::invalid, "{} is one line of 1 to {} characters.", what, most);
  }
  return std::string(text);
}

std::string_view kind_of(const v1::Group& group) {
  return group.has_room() ? "room" : "party";
}

void unready_all(v1::Group& group) {
  for (v1::Member& member : *group.mutable_members()) {
    member.set_ready(false);
  }
}

v1::RaceFormat changed_format(v1::RaceFormat format, const v1::RoomChange& change) {
  const bool moves = change.has_track() && change.track() != format.track();
  if (moves || (change.has_mode() && change.mode() != format.mode())) {
    format.clear_event();
  }
  // A mode goes with its event, but a time trial can be had on any road.
  if ((moves || change.has_event()) && format.mode() != rules::time_trial_mode) {
    format.clear_mode();
  }
  format.clear_car();
  format.set_event(change.has_event() ? change.event() : format.event());
  format.set_track(change.has_track() ? change.track() : format.track());
  format.set_mode(change.has_mode() ? change.mode() : format.mode());
  format.set_laps(change.has_laps() ? change.laps() : format.laps());
  format.set_grid(change.has_grid() ? change.grid() : format.grid());
  format.set_region(change.has_region() ? change.region() : format.region());
  format.set_weather(change.has_weather() ? change.weather() : format.weather());
  format.set_time(change.has_time() ? change.time() : format.time());
  format.set_no_contact(change.has_contact() ? !change.contact() : format.no_contact());
  format.set_no_damage(change.has_damage() ? !change.damage() : format.no_damage());
  format.set_rubber_banding(change.has_rubber_banding() ? change.rubber_banding()
                                                        : format.rubber_banding());
  return format;
}

v1::RaceFormat completed_format(v1::RaceFormat format, const v1::RoomChange& change,
                                const CompleteFormat& complete) {
  try {
    return complete(format);
  } catch (const Refusal& refusal) {
    if (refusal.reason() != Reason::invalid || change.has_mode() || format.mode().empty()) {
      throw;
    }
    format.clear_mode();
    return complete(format);
  }
}

/// A room that moves keeps its seats if the new event can have that many, and else has its usual.
v1::RaceFormat moved_format(const v1::RaceFormat& old, const v1::RoomChange& change,
                            const CompleteFormat& complete) {
  v1::RaceFormat format = changed_format(old, change);
  if (format.grid() != old.grid()) {
    return completed_format(format, change, complete);
  }
  try {
    return completed_format(format, change, complete);
  } catch (const Refusal& refusal) {
    if (refusal.reason() != Reason::invalid) {
      throw;
    }
    format.clear_grid();
    return completed_format(format, change, complete);
  }
}

/// Each member keeps their car if it is for the room's mode.
void suit_cars_to_mode(v1::Group& group) {
  const rules::Mode& mode = rules::mode_named(group.room().format().mode());
  for (v1::Member& member : *group.mutable_members()) {
    member.mutable_car()->set_name(rules::car_for(mode, member.car().name()));
  }
}

}  // namespace

void add_member(v1::Group& group, const v1::Player& player) {
  if (std::ranges::count(group.removed_ids(), player.id()) > 0) {
    throw Refusal(Reason::forbidden, "The host has removed you from that {}.", kind_of(group));
  }
  if (const int seats = group.has_room() ? group.room().format().grid() : max_party;
      group.members_size() >= seats) {
    throw Refusal(Reason::conflict, "That {} is full: it has {} seats.", kind_of(group), seats);
  }
  std::vector<std::uint32_t> taken;
  for (const v1::Member& other : group.members()) {
    taken.push_back(other.car().colour());
  }
  v1::Member& member = *group.add_members();
  *member.mutable_player() = player;
  member.mutable_car()->set_name(
      services::shipped_car({}, rules::mode_named(group.room().format().mode())));
  member.mutable_car()->set_colour(rules::spare_paint(taken));
  if (group.members_size() == 1) {
    group.set_host_id(player.id());
  }
}

void remove_member(v1::Group& group, const std::string& player_id) {
  auto& members = *group.mutable_members();
  members.erase(
      std::remove_if(members.begin(), members.end(),
                     [&](const v1::Member& member) { return member.player().id() == player_id; }),
      members.end());
  if (group.host_id() == player_id && !members.empty()) {
    group.set_host_id(members[0].player().id());
  }
}

v1::Member& member_with_id(v1::Group& group, const std::string& player_id) {
  for (v1::Member& member : *group.mutable_members()) {
    if (member.player().id() == player_id) {
      return member;
    }
  }
  throw Refusal(Reason::not_found, "You are not in a party or a room.");
}

const v1::Member& member_named(const v1::Group& group, const std::string& name) {
  for (const v1::Member& member : group.members()) {
    if (name_key(member.player().name()) == name_key(name)) {
      return member;
    }
  }
  throw Refusal(Reason::not_found, "Nobody in the {} is called \"{}\".", kind_of(group),
                excerpt(name));
}

void require_host(const v1::Group& group, const v1::Player& player) {
  if (group.host_id() != player.id()) {
    throw Refusal(Reason::forbidden, "Only the {}'s host can do that.", kind_of(group));
  }
}

void change_room(v1::Group& group, const v1::RoomChange& change, const CompleteFormat& complete) {
  constexpr int longest_room_name = 40;
  v1::Room& room = *group.mutable_room();
  v1::RaceFormat format = moved_format(room.format(), change, complete);
  format.set_room(group.code());
  if (format.grid() < group.members_size()) {
    throw Refusal(Reason::conflict, "{} players do not fit a grid of {}.", group.members_size(),
                  format.grid());
  }
  const bool ai = change.has_ai() ? change.ai() : room.ai();
  if (format.SerializeAsString() != room.format().SerializeAsString() || ai != room.ai()) {
    unready_all(group);
  }
  *room.mutable_format() = format;
  suit_cars_to_mode(group);
  room.set_ai(ai);
  room.set_listed(change.has_listed() ? change.listed() : room.listed());
  room.set_name(change.has_name() ? checked_line(change.name(), "A room's name", longest_room_name)
                                  : room.name());
}

void change_member(v1::Member& member, const v1::MemberChange& change, std::string_view mode) {
  v1::CarChoice& car = *member.mutable_car();
  car.set_name(change.has_car() ? services::shipped_car(change.car(), rules::mode_named(mode))
                                : car.name());
  car.set_colour(change.has_colour() ? change.colour() : car.colour());
  member.set_ready(change.has_ready() ? change.ready() : member.ready());
}

void add_chat_line(v1::Group& group, const v1::Player& from, const std::string& text,
                   std::int64_t at_ms) {
  constexpr int lines_kept = 30;
  v1::ChatLine line;
  line.set_text(checked_line(text, "A chat message", rules::max_chat_characters));
  line.set_number(group.lines_said() + 1);
  *line.mutable_from() = from;
  line.set_at_ms(at_ms);
  group.set_lines_said(line.number());
  *group.add_chat() = std::move(line);
  group.mutable_chat()->DeleteSubrange(0, std::max(group.chat_size() - lines_kept, 0));
}

void erase_chat_lines(v1::Group& group,
                      const std::function<bool(const std::string&)>& is_unwanted) {
  auto& chat = *group.mutable_chat();
  chat.erase(
      std::remove_if(chat.begin(), chat.end(),
                     [&](const v1::ChatLine& line) { return is_unwanted(line.from().id()); }),
      chat.end());
}

v1::EnqueueRequest party_ticket(const v1::Group& group, const v1::RaceFormat& format) {
  v1::EnqueueRequest ticket;
  *ticket.mutable_format() = format;
  for (const v1::Member& member : group.members()) {
    *(ticket.has_player() ? ticket.add_party() : ticket.mutable_player()) = member.player();
  }
  return ticket;
}

v1::EnqueueRequest start_room(v1::Group& group) {
  if (!group.has_room()) {
    throw Refusal(Reason::conflict,
                  "A party has no race of its own. Join a queue, and it comes with you.");
  }
  v1::EnqueueRequest ticket = party_ticket(group, group.room().format());
  for (const v1::Member& member : group.members()) {
    if (member.player().id() == group.host_id()) {
      ticket.mutable_format()->set_car(member.car().name());  // For the AI.
    } else if (!member.ready()) {
      throw Refusal(Reason::conflict, "{} is not ready.", member.player().name());
    }
    *ticket.add_cars() = member.car();
  }
  if (!group.room().ai()) {
    ticket.mutable_format()->set_grid(group.members_size());
  }
  unready_all(group);
  return ticket;
}

}  // namespace hairpin::lobby
