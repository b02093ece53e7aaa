#include "client/screens/parts/room_facts.hpp"

namespace hairpin::screens {

void edit_room(shell::GroupClient& groups, const std::function<void(api::Room&)>& change) {
  const api::Room& room = groups.group().value().room.value();
  api::Room changed = room;
  change(changed);
  groups.change_room(api::with_edits(room, changed));
}

track::EventListing event_of(const api::Room& room, const shell::RaceChoice& choice) {
  const auto track = std::ranges::find(choice.tracks(), room.track, &shell::TrackChoice::name);
  return track == choice.tracks().end() ? track::EventListing{room.event, room.event, room.mode}
                                        : track->event(room.event);
}

const race::Mode& mode_of(const api::Room& room, const shell::RaceChoice& choice) {
  const race::Mode* own = race::find_mode(event_of(room, choice).mode);
  if (own == nullptr) {
    return race::default_mode();
  }
  const race::Mode* asked = race::find_mode(room.mode);
  return asked != nullptr && asked->event_mode() == own->event_mode() ? *asked : *own;
}

std::vector<std::string> drivers_of(const api::Group& group) {
  std::vector<std::string> names;
  for (const api::Member& member : group.members) {
    if (!member.spectator) {
      names.push_back(member.name);
    }
  }
  return names;
}

std::vector<std::string> cars_for(const api::Member& member, const api::Room& room) {
  const auto fleet = catalogue::shipped_fleet_of(member.car).value_or(catalogue::Fleet::road);
  const std::vector<std::string> allowed =
      room.car.empty() ? catalogue::shipped_ids_in_class(room.car_class) : std::vector{room.car};
  // The server gives each member a car that suits the mode, and a rule for other cars is idle.
  const bool applies = !allowed.empty() && catalogue::shipped_fleet_of(allowed.front()) == fleet;
  return applies ? allowed : catalogue::shipped_ids(fleet);
}

std::string car_of(const api::Member& member, const api::Room& room) {
  const std::vector<std::string> cars = cars_for(member, room);
  return std::ranges::count(cars, member.car) > 0 ? member.car : cars.front();
}

const competition::SessionPlan* present_session(const api::Group& group) {
  if (!group.weekend || !group.room || group.weekend->session >= std::ssize(group.room->sessions)) {
    return nullptr;
  }
  return &group.room->sessions[group.weekend->session];
}

bool starts_by_the_clock(const api::Group& group) {
  return group.room && !group.quick && std::ranges::none_of(group.members, &api::Member::host);
}

bool is_between_sessions(const shell::GroupClient& groups) {
  return groups.group() && groups.group()->weekend && groups.group()->weekend->races.empty();
}

}  // namespace hairpin::screens
