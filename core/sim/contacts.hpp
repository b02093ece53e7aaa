#pragma once

// Finds where a car touches, or is about to touch, the track or another car. Nothing is remembered
// between ticks, which is what lets a restored race run on exactly as the original did.

#include <vector>

#include "core/sim/car_state.hpp"
#include "core/track/track.hpp"

namespace hairpin::sim {

struct Contact {
  Vec3 point;   ///< On the first car.
  Vec3 normal;  ///< Toward the first car.
  float gap;    ///< m; negative when they overlap
  float friction;
  bool is_hit;                                   ///< A car or a barrier, and not the ground.
  std::optional<track::Material> material = {};  ///< Of a prop.
};

/// Appends the body's contacts with the ground, the barriers and the fixed props.
void find_track_contacts(const CarSettings& car, const CarState& state,
                         const std::optional<track::RoadPlace>& place, const track::Track& track,
                         std::vector<Contact>& contacts);

/// Appends the contacts between two cars, ghosts or not.
void find_car_contacts(const CarSettings& first, const Pose& first_pose, const CarSettings& second,
                       const Pose& second_pose, std::vector<Contact>& contacts);

/// A quick test, which most pairs fail, to make before `find_car_contacts`.
inline bool could_touch(const CarSettings& first, const Pose& first_pose, const CarSettings& second,
                        const Pose& second_pose) {
  const Vec3 apart = first_pose.position - second_pose.position;
  return glm::dot(apart, apart) <= square(0.6F * (first.size.x + second.size.x));
}

}  // namespace hairpin::sim
