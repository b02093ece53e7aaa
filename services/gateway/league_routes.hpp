#pragma once

// What other routes show of leagues.

#include "services/gateway/call.hpp"

namespace hairpin::gateway {

/// The open rounds of the caller's leagues, but for one that they are in. It is empty while the
/// leaderboard service is away, so that the rest of the news still arrives.
Json round_reminders(const Call& call);

/// Puts the caller in a round's room, and answers with the group.
services::HttpResponse join_round(const Call& call, const std::string& round);

/// Every league that keeps anything about the caller.
Json exported_leagues(const Call& call);

}  // namespace hairpin::gateway
