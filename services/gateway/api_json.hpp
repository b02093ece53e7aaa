#pragma once

// The services' messages as the public API shows them. docs/api.md lists the keys.

#include <hairpin/v1/leaderboard.pb.h>
#include <hairpin/v1/race_instance.pb.h>

#include "core/base/json.hpp"

namespace hairpin::gateway {

Json api_json(const v1::Player& player);
Json api_json(const v1::TrackSummary& track);
Json api_json(const v1::RaceRecord& race);
Json api_json(const v1::GetBoardResponse& board);
Json api_json(const v1::RaceFormat& format);
Json api_json(const v1::Seat& seat);
/// For the player with this id, which is empty if they have not signed in.
Json api_json(const v1::RunningRace& race, const std::string& player_id);

}  // namespace hairpin::gateway
