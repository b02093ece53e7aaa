#pragma once

#include "core/track/track.hpp"

namespace hairpin::track {

/// The track from above, lit from the north-west, with its first event's course. It needs no GPU.
RgbImage portrait_of(const Track& track, glm::ivec2 size = {640, 400});

}  // namespace hairpin::track
