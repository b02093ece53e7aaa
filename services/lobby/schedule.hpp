#pragma once

// The operator's schedule and its sign-ups, in PostgreSQL. Only each race's first start is stored,
// and its next is worked out from the time. Each call throws Refusal as social.proto says.

#include <hairpin/v1/social.pb.h>

#include "services/common/postgres.hpp"

namespace hairpin::lobby {

inline constexpr int max_scheduled_races = 100;

/// The races that have a start after `now_ms`, the soonest first. `player_id` may be empty.
std::vector<v1::ScheduledRace> scheduled_races(services::Database& database,
                                               const std::string& player_id, std::int64_t now_ms);
/// Those of them whose next start the player has signed up for.
std::vector<v1::ScheduledRace> signed_up_races(services::Database& database,
                                               const std::string& player_id, std::int64_t now_ms);

/// `room` is what the request's settings make, which the caller has checked.
v1::ScheduledRace add_scheduled_race(services::Database& database,
                                     const v1::AddScheduledRaceRequest& request,
                                     const v1::Room& room, std::int64_t now_ms);
void remove_scheduled_race(services::Database& database, const std::string& id);

v1::ScheduledRace set_sign_up(services::Database& database, const v1::SetSignUpRequest& request,
                              std::int64_t now_ms);

/// Signs a player up for a race whose room is open, and returns that room. Just before the start,
/// it also admits those for whom no sign-up is left.
v1::ScheduledRoom admit_to_scheduled_race(services::Database& database,
                                          const std::string& player_id, const std::string& id,
                                          std::int64_t now_ms);

void forget_past_sign_ups(services::Database& database, std::int64_t now_ms);

/// Each start of a race has a room of its own.
v1::ScheduledRoom scheduled_room(const v1::ScheduledRace& race);

}  // namespace hairpin::lobby
