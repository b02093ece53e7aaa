#include "services/lobby/group_rules.hpp"

#include "core/base/text.hpp"
#include "core/competition/player_name.hpp"
#include "core/race/paints.hpp"
#include "services/common/cars.hpp"
#include "services/common/race_options.hpp"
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

/// The event that the host chose for a track, or an empty string.
std::string chosen_event(const v1::RoomChoices& choices, const std::string& track) {
  const auto found = std::ranges::find(choices.events(), track, &v1::RoomChoices::Event::track);
  return found == choices.events().end() ? "" : found->name();
}

void remember_event(v1::RoomChoices& choices, const v1::RaceFormat& format) {
  constexpr int events_kept = 32;
  auto& events = *choices.mutable_events();
  events.erase(std::remove_if(events.begin(), events.end(),
                              [&](const auto& event) { return event.track() == format.track(); }),
               events.end());
  v1::RoomChoices::Event& event = *events.Add();
  event.set_track(format.track());
  event.set_name(format.event());
  events.DeleteSubrange(0, std::max(events.size() - events_kept, 0));
}

/// Records what `change` asks for. `format` is the result of the change, with the event's default
/// grid.
v1::RoomChoices changed_choices(v1::RoomChoices choices, const v1::RoomChange& change,
                                const v1::RaceFormat& format) {
  choices.set_laps(change.has_laps() ? change.laps() : choices.laps());
  choices.set_grid(change.has_grid() ? change.grid() : choices.grid());
  const race::Mode& mode = race::mode_named(format.mode());
  if (change.has_mode() && race::modes_for_event(mode.event_mode()).size() > 1) {
    choices.set_variant_mode(mode.borrows_events_of.empty() ? "" : format.mode());
  }
  if (change.has_event() || change.has_mode()) {
    remember_event(choices, format);
  }
  // Remember the first default grid, so that the number of seats does not change with the track.
  if (choices.grid() == 0 && mode.racers == 0) {
    choices.set_grid(format.grid());
  }
  return choices;
}

/// Applies `change` to the room's format. The grid, the car and a mode that was not named are left
/// empty, since they depend on the event.
v1::RaceFormat changed_format(const v1::Room& room, const v1::RoomChange& change) {
  v1::RaceFormat format = room.format();
  if (change.has_track() && change.track() != format.track()) {
    format.set_track(change.track());
    format.set_event(chosen_event(room.choices(), change.track()));
  }
  format.clear_car();
  format.clear_grid();
  format.set_mode(change.mode());
  format.set_event(change.has_event() ? change.event() : format.event());
  format.set_laps(change.has_laps() ? change.laps() : room.choices().laps());
  format.set_region(change.has_region() ? change.region() : format.region());
  const race::Options before = services::options_from_text(format.options_json());
  format.set_options_json(
      services::options_to_text(services::options_from_text(change.options_json(), before)));
  return format;
}

/// Returns nothing if the track does not allow `format`.
std::optional<v1::RaceFormat> completed_if_valid(const v1::RaceFormat& format,
                                                 const CompleteFormat& complete) {
  try {
    return complete(format);
  } catch (const Refusal& refusal) {
    if (refusal.reason() != Reason::invalid) {
      throw;
    }
    return std::nullopt;
  }
}

/// Completes `format`, with the event's default grid. An event that was chosen earlier is dropped
/// if it is not for the new mode, or if the track's new version lacks it.
v1::RaceFormat completed_format(v1::RaceFormat format, const v1::RoomChange& change,
                                const CompleteFormat& complete) {
  if (!change.has_event() && !format.event().empty()) {
    if (const auto kept = completed_if_valid(format, complete)) {
      return *kept;
    }
    format.clear_event();
  }
  return complete(format);
}

/// The number of seats nearest to `wanted` that the event allows. `format` must have the event's
/// default grid.
int seats_allowed(v1::RaceFormat format, int wanted, const CompleteFormat& complete) {
  if (const int racers = race::mode_named(format.mode()).racers; racers > 0) {
    return racers;
  }
  // Matchmaking says only whether a grid fits, so the largest that does is found by bisection.
  int low = std::min(format.grid(), wanted);
  for (int high = wanted, tried = wanted; low < high; tried = (low + high + 1) / 2) {
    format.set_grid(tried);
    if (completed_if_valid(format, complete)) {
      low = tried;
    } else {
      high = tried - 1;
    }
  }
  return low;
}

/// Sets the grid of `format`. A number that `change` asks for must fit the event; one that was
/// chosen earlier is reduced to fit.
void seat_members(const v1::Group& group, const v1::RoomChange& change, int chosen,
                  v1::RaceFormat& format, const CompleteFormat& complete) {
  const int members = group.members_size();
  if (change.has_grid() && change.grid() != group.room().format().grid()) {
    format.set_grid(change.grid());
    format = complete(format);
    if (format.grid() < members) {
      throw Refusal(Reason::conflict, "{} players do not fit a grid of {}.", members,
                    format.grid());
    }
    return;
  }
  format.set_grid(seats_allowed(format, std::max(chosen, members), complete));
  if (format.grid() < members) {
    throw Refusal(Reason::conflict, "{} players do not fit on {}, which has {} seats.", members,
                  format.track(), format.grid());
  }
}

/// The member's own choice from the mode's fleet, or else the mode's default.
std::string member_car(const v1::Member& member, const race::Mode& mode) {
  const auto found = std::ranges::find(member.chosen_cars(), std::optional(mode.fleet),
                                       catalogue::shipped_fleet_of);
  return found == member.chosen_cars().end() ? std::string(mode.default_car) : *found;
}

void choose_member_car(v1::Member& member, const std::string& name, const race::Mode& mode) {
  member.mutable_car()->set_name(services::checked_car(name, mode)->id);
  auto& chosen = *member.mutable_chosen_cars();
  chosen.erase(std::remove_if(
                   chosen.begin(), chosen.end(),
                   [&](const auto& car) { return catalogue::shipped_fleet_of(car) == mode.fleet; }),
               chosen.end());
  if (!name.empty()) {
    member.add_chosen_cars(name);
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
      std::string(race::mode_named(group.room().format().mode()).default_car));
  member.mutable_car()->set_colour(race::spare_paint(taken));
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
  v1::RaceFormat format = completed_format(changed_format(room, change), change, complete);
  const v1::RoomChoices choices = changed_choices(room.choices(), change, format);
  if (!choices.variant_mode().empty() &&
      race::mode_named(choices.variant_mode()).event_mode() == format.mode()) {
    format.set_mode(choices.variant_mode());
  }
  seat_members(group, change, choices.grid(), format, complete);
  format.set_room(group.code());
  const bool ai = change.has_ai() ? change.ai() : room.ai();
  if (format.SerializeAsString() != room.format().SerializeAsString() || ai != room.ai()) {
    unready_all(group);
  }
  for (v1::Member& member : *group.mutable_members()) {
    member.mutable_car()->set_name(member_car(member, race::mode_named(format.mode())));
  }
  room.set_ai(ai);
  room.set_listed(change.has_listed() ? change.listed() : room.listed());
  *room.mutable_format() = format;
  *room.mutable_choices() = choices;
  room.set_name(change.has_name() ? checked_line(change.name(), "A room's name", longest_room_name)
                                  : room.name());
}

void change_member(v1::Member& member, const v1::MemberChange& change, std::string_view mode) {
  if (change.has_car()) {
    choose_member_car(member, change.car(), race::mode_named(mode));
  }
  v1::CarChoice& car = *member.mutable_car();
  car.set_colour(change.has_colour() ? change.colour() : car.colour());
  member.set_ready(change.has_ready() ? change.ready() : member.ready());
}

void add_chat_line(v1::Group& group, const v1::Player& from, const std::string& text,
                   std::int64_t at_ms) {
  constexpr int lines_kept = 30;
  v1::ChatLine line;
  line.set_text(checked_line(text, "A chat message", competition::max_chat_characters));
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
  ticket.set_asker_id(group.host_id());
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
  ticket.mutable_format()->set_is_private(!group.room().listed());
  for (const v1::Member& member : group.members()) {
    if (member.player().id() == group.host_id()) {
      ticket.mutable_format()->set_car(member.car().name());  // The AI drives the host's car.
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
