#pragma once

#include <string>
#include <string_view>

namespace hairpin::competition {

inline constexpr int max_name_characters = 24;
inline constexpr int max_chat_characters = 300;

/// Stands in results and replays for a player who has deleted their account.
inline constexpr const char* deleted_player_name = "Deleted player";

/// `name` without spaces at its ends. Throws Error if it is blank, too long, or not printable.
std::string checked_name(std::string_view name);

}  // namespace hairpin::competition
