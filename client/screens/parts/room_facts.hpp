#pragma once

// What follows from a room's settings, and the way to change them.

#include "client/shell/group_client.hpp"
#include "client/shell/race_choice.hpp"

namespace hairpin::screens {

/// Sends what `change` does to the player's room.
void edit_room(shell::GroupClient& groups, const std::function<void(api::Room&)>& change);

track::EventListing event_of(const api::Room& room, const shell::RaceChoice& choice);
/// Until the server has answered a change of track, the room names the last track's mode. This is
/// then the new event's own.
const race::Mode& mode_of(const api::Room& room, const shell::RaceChoice& choice);

/// The names of the members who are not spectators.
std::vector<std::string> drivers_of(const api::Group& group);

/// The ids of the cars that the room lets this member choose from. There is at least one.
std::vector<std::string> cars_for(const api::Member& member, const api::Room& room);
/// The member's own choice, if the room allows it.
std::string car_of(const api::Member& member, const api::Room& room);

/// The session that is running, or is next. Null if the group has no weekend.
const competition::SessionPlan* present_session(const api::Group& group);
/// Whether a weekend is in the pause before one of its sessions.
bool is_between_sessions(const shell::GroupClient& groups);
/// Whether it is a scheduled race's room, which has no host and waits for nobody to be ready.
bool starts_by_the_clock(const api::Group& group);

}  // namespace hairpin::screens
