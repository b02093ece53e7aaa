#pragma once

// The messages of races and leaderboards as the public API shows them. web/openapi.yaml lists the
// keys.

#include <hairpin/v1/leaderboard.pb.h>
#include <hairpin/v1/matchmaking.pb.h>
#include <nlohmann/json.hpp>

#include "core/base/json.hpp"

namespace hairpin::gateway {

/// Formats a time as RFC 3339, in UTC.
std::string timestamp(std::int64_t unix_milliseconds);

/// Formats a colour as "#rrggbb".
std::string colour_text(std::uint32_t colour);

}  // namespace hairpin::gateway

// These are in the messages' namespace, so that `json_array` finds them by argument-dependent
// lookup.
namespace hairpin::v1 {

Json api_json(const TrackSummary& track);
Json api_json(const RaceFormat& format);
Json api_json(const EnqueueResponse& queued);
Json api_json(const Seat& seat);
/// `player_id` is the viewer's id, and is empty if they have not signed in.
Json api_json(const RunningRace& race, const std::string& player_id);
Json api_json(const RaceRecord& race);
Json api_json(const GetMotionResponse& motion);
Json api_json(const GetLapResponse& lap);
Json api_json(const LeaderboardEntry& entry);
Json api_json(const GetLeaderboardResponse& page);
Json api_json(const RatedPlayer& player);
Json api_json(const GetProfileResponse& profile);

template <class Message>
Json json_array(const google::protobuf::RepeatedPtrField<Message>& messages) {
  Json array = Json::array();
  for (const Message& message : messages) {
    array.push_back(api_json(message));
  }
  return array;
}

}  // namespace hairpin::v1
