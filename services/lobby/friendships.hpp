#pragma once

// Friendships and the requests for them, in PostgreSQL.

#include <hairpin/v1/social.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

/// A player's own unanswered requests count too, so that no answer can take them past it.
inline constexpr int max_friends = 200;
inline constexpr int max_friend_requests = 30;  ///< That one player has sent, and are unanswered.

/// Another player, as one side of a friendship or a request sees them.
struct Contact {
  enum class Kind { agreed, asked_by_them, asked_by_self };

  std::string id;
  std::string name;
  Kind kind = Kind::agreed;
  bool unwelcome = false;  ///< They are banned, or the player has muted them.
};

/// The latest first.
std::vector<Contact> contacts_of(services::Database& database, const std::string& player_id);

/// Returns whether both have now agreed. Throws Refusal as social.proto says.
bool set_friend(services::Database& database, const v1::SetFriendRequest& request);

}  // namespace hairpin::lobby
