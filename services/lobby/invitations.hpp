#pragma once

// Friends' invitations to their groups, in Redis.

#include <hairpin/v1/social.pb.h>

#include "services/common/postgres.hpp"
#include "services/common/redis.hpp"

namespace hairpin::lobby {

struct Invitation {
  std::string id;
  std::string code;  ///< Of the group that the sender was in.
};

// Both throw Refusal as social.proto says.
void invite(services::Database& database, services::Redis& redis, const v1::InviteRequest& request);
void decline_invitation(services::Database& database, services::Redis& redis,
                        const v1::DeclineInvitationRequest& request);

/// Returns each sender's invitation to the player, in the same order. It is empty if there is none.
std::vector<Invitation> invitations_to(services::Redis& redis, const std::string& player_id,
                                       const std::vector<std::string>& sender_ids);

}  // namespace hairpin::lobby
