#pragma once

#include "core/track/track.hpp"

namespace hairpin::generate {

/// The track from above, lit from the north-west, with its first event's course. It needs no GPU.
track::RgbImage thumbnail_of(const track::Track& track, glm::ivec2 size = {640, 400});

}  // namespace hairpin::generate
