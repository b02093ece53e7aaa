#pragma once

#include "core/track/track_folder.hpp"

namespace hairpin::track {

/// False for a mountain, and for open country whose first event has no course.
bool can_be_reversed(const Track& track);

/// The same place, driven the other way: a track with its own name and hash. Throws Error if an
/// open road has no room for a grid beyond its finish.
NamedTrack reversed(const NamedTrack& forward);

}  // namespace hairpin::track
