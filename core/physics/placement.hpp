#pragma once

// Where a body stands on a track.

#include "core/physics/body_state.hpp"
#include "core/track/track.hpp"

namespace hairpin::physics {

/// The pose of a body that stands on the road, facing along it.
Pose standing_pose(const BodySettings& body, const track::RoadSection& section, float offset);

/// The pose of a body that stands in open country, on whatever is highest there.
Pose standing_pose(const BodySettings& body, const track::Track& track, Vec2 place, float heading);

/// The pose of a body that waits in one slot of an event's grid.
Pose grid_pose(const BodySettings& body, const track::Track& track, const track::Event& event,
               const track::GridSlot& slot);

/// The rotation that has this `up`, and its nose as near to `forward` as it can be.
Quat facing(Vec3 forward, Vec3 up);

/// The ground under one point of a body that is at `place`. This is quicker than asking the track.
track::Ground ground_near(const track::Track& track, const std::optional<track::RoadPlace>& place,
                          Vec3 point, float reach = 0.5F);

}  // namespace hairpin::physics
