#pragma once

// What the screens say of a room and its weekend.

#include "client/screens/parts/room_facts.hpp"

namespace hairpin::screens {

std::string code_words(const api::Group& group);
std::string minutes_words(int seconds);
std::string class_title(const std::string& car_class);

std::string session_title(race::SessionKind kind);
/// It has a number, as in "Race 2", if the room has several of its kind.
std::string session_title(const api::Room& room, int index);
/// Such as "3 laps" or "10 min". It is empty for one run of a course.
std::string length_words(const competition::SessionPlan& plan, const api::Room& room,
                         const race::Mode& mode);

/// The room's sessions, and those of its rules that are not the usual ones.
std::string room_summary(const api::Room& room, const shell::RaceChoice& choice);
/// What is running, or what is next and when. Empty if the group has no weekend.
std::string weekend_status(const shell::GroupClient& groups);
/// The same under the results of a race, which the group goes on listing for a moment after its
/// end.
std::string status_after(const shell::GroupClient& groups, const std::string& race_id);
/// The first three of the group's last result. Empty if it has none.
std::string podium_words(const api::Group& group);

}  // namespace hairpin::screens
