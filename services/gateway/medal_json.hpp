#pragma once

// Medals and timed events, as the API shows them.

#include <optional>

#include <hairpin/v1/medals.pb.h>

#include "core/competition/medal.hpp"
#include "services/gateway/api_json.hpp"

namespace hairpin::gateway {

/// The time of each medal, bronze first. Empty unless the medals are ready.
using MedalMilliseconds = google::protobuf::RepeatedField<std::int32_t>;

/// Null unless the medals are ready.
Json medal_times_json(const MedalMilliseconds& times_ms);

std::optional<competition::Medal> medal_for_time(const MedalMilliseconds& times_ms, int time_ms);
Json medal_name_json(std::optional<competition::Medal> medal);
Json timed_event_json(const v1::TimedEvent& event);

}  // namespace hairpin::gateway
