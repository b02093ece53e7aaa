#pragma once

// Friends and the schedule as the public API shows them.

#include <array>

#include <hairpin/v1/social.pb.h>

#include "services/gateway/api_json.hpp"

namespace hairpin::gateway {

/// How often a scheduled race is held: the API's word, and the days between its starts.
inline constexpr std::array<std::pair<std::string_view, int>, 3> schedule_repeats{
    {{"once", 0}, {"daily", 1}, {"weekly", 7}}};

/// A room's sessions, as `POST /rooms` takes them.
Json sessions_of(const v1::Room& room);

}  // namespace hairpin::gateway

namespace hairpin::v1 {

Json api_json(const Friend& other);
Json api_json(const ScheduledRace& race);
Json api_json(const GetNewsResponse& news);
Json api_json(const ExportSocialResponse& stored);

}  // namespace hairpin::v1
