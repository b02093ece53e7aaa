#pragma once

// What each player may see of the lobby.

#include <hairpin/v1/groups.pb.h>

#include "services/common/postgres.hpp"
#include "services/common/redis.hpp"

namespace hairpin::lobby {

/// Reads each session's view, in a fixed number of queries.
v1::GetViewsResponse views_of(services::Database& database, services::Redis& redis,
                              const v1::GetViewsRequest& request);

/// Takes the lines of those whom a player has muted out of their copy of a group, and brings the
/// names in its results up to date.
void prepare_to_show(services::Database& database, const std::string& player_id, v1::Group& group);

}  // namespace hairpin::lobby
