#pragma once

// Finds where a racer touches, or is about to touch, the track or another racer. Nothing is
// remembered between ticks, which is what lets a restored race run on exactly as the original did.

#include <vector>

#include "core/physics/body_state.hpp"
#include "core/track/track.hpp"

namespace hairpin::physics {

struct Contact {
  Vec3 point;   ///< On the first body.
  Vec3 normal;  ///< Toward the first body.
  float gap;    ///< m; negative when they overlap
  float friction;
  bool is_hit;                                   ///< A body or a barrier, and not the ground.
  std::optional<track::Material> material = {};  ///< Set for a contact with a prop.
};

/// Appends the body's contacts with the ground, the barriers and the fixed props.
void find_track_contacts(const BodySettings& body, const BodyState& state,
                         const std::optional<track::RoadPlace>& place, const track::Track& track,
                         std::vector<Contact>& contacts);

/// Appends the contacts between two racers, ghosts or not.
void find_racer_contacts(const BodySettings& first, const Pose& first_pose,
                         const BodySettings& second, const Pose& second_pose,
                         std::vector<Contact>& contacts);

/// A quick test, which most pairs fail, to make before `find_racer_contacts`.
inline bool could_touch(const BodySettings& first, const Pose& first_pose,
                        const BodySettings& second, const Pose& second_pose) {
  const Vec3 apart = first_pose.position - second_pose.position;
  return glm::dot(apart, apart) <= square(0.6F * (first.size.x + second.size.x));
}

}  // namespace hairpin::physics
