#pragma once

// The rules of parties and rooms. Each function throws Refusal if the action is not allowed, and
// none touches a store.

#include <functional>

#include <hairpin/v1/groups.pb.h>

namespace hairpin::lobby {

inline constexpr int max_party = 8;

/// Checks a format and fills in its defaults, or throws Refusal.
using CompleteFormat = std::function<v1::RaceFormat(const v1::RaceFormat&)>;

/// The first member to join becomes the host.
void add_member(v1::Group& group, const v1::Player& player);

/// If the host leaves, the member who has been there longest takes over.
void remove_member(v1::Group& group, const std::string& player_id);

v1::Member& member_with_id(v1::Group& group, const std::string& player_id);
const v1::Member& member_named(const v1::Group& group, const std::string& name);

void require_host(const v1::Group& group, const v1::Player& player);

/// Applies a change, and makes `group` a room if it is not one. If the race changes, every member
/// must ready up again. A choice of laps, seats, mode, event or car that the new track cannot offer
/// is remembered, and applies again on a track that can.
void change_room(v1::Group& group, const v1::RoomChange& change, const CompleteFormat& complete);

void change_member(v1::Member& member, const v1::MemberChange& change, std::string_view mode = {});
void add_chat_line(v1::Group& group, const v1::Player& from, const std::string& text,
                   std::int64_t at_ms);

/// Erases the chat lines of the players whose ids `is_unwanted` accepts.
void erase_chat_lines(v1::Group& group, const std::function<bool(const std::string&)>& is_unwanted);

/// The whole party's ticket for `format`.
v1::EnqueueRequest party_ticket(const v1::Group& group, const v1::RaceFormat& format);

/// Returns the ticket for a room's race. Every member but the host must be ready, and must ready up
/// again for the next race.
v1::EnqueueRequest start_room(v1::Group& group);

}  // namespace hairpin::lobby
