#pragma once

// What may be done in a party or a room. Each throws Refusal if it may not, and touches no store.

#include <functional>

#include <hairpin/v1/groups.pb.h>

namespace hairpin::lobby {

inline constexpr int max_party = 8;

/// Checks a format and fills in its defaults, or throws Refusal.
using CompleteFormat = std::function<v1::RaceFormat(const v1::RaceFormat&)>;

/// The first to join is the host.
void add_member(v1::Group& group, const v1::Player& player);

/// If it was the host, whoever has been there longest takes over.
void remove_member(v1::Group& group, const std::string& player_id);

v1::Member& member_with_id(v1::Group& group, const std::string& player_id);
const v1::Member& member_named(const v1::Group& group, const std::string& name);

void require_host(const v1::Group& group, const v1::Player& player);

/// Makes `group` a room if it is not one. A change to the race asks everyone to ready up again.
/// Laps, seats, a mode, an event or a car that the new track cannot have come back on one that can.
void change_room(v1::Group& group, const v1::RoomChange& change, const CompleteFormat& complete);

void change_member(v1::Member& member, const v1::MemberChange& change, std::string_view mode = {});
void add_chat_line(v1::Group& group, const v1::Player& from, const std::string& text,
                   std::int64_t at_ms);

/// Those from the players whose ids `is_unwanted` picks.
void erase_chat_lines(v1::Group& group, const std::function<bool(const std::string&)>& is_unwanted);

/// The whole party's ticket for `format`.
v1::EnqueueRequest party_ticket(const v1::Group& group, const v1::RaceFormat& format);

/// The ticket for a room's race, if all but the host are ready. They must ready up again for the
/// next.
v1::EnqueueRequest start_room(v1::Group& group);

}  // namespace hairpin::lobby
