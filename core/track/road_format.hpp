#pragma once

// Private to this folder: the "road" of track.json, and the events on it.

#include "core/base/json.hpp"
#include "core/track/track.hpp"

namespace hairpin::track {

/// Sets the track's road and spline. The track's origin must be set first.
void read_road(const JsonView& json, Track& track);
std::string road_text(const Track& track);

Event read_road_event(const JsonView& json, const Road& road);
Json road_event_json(const Event& event, bool closed);

}  // namespace hairpin::track
