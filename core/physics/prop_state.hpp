#pragma once

#include <span>

#include "core/track/objects.hpp"

namespace hairpin::physics {

/// All about a loose prop that carries from one tick to the next.
struct PropState {
  enum class Phase : std::uint8_t { resting, moving, broken };

  Pose pose;                 ///< Of the middle of its box.
  Vec3 velocity{0};          ///< m/s. Of a broken one, that of what broke it.
  Vec3 angular_velocity{0};  ///< rad/s
  Phase phase = Phase::resting;
  std::uint8_t still_ticks = 0;

  static void fields(auto& self, auto& visit) {
    visit(self.pose, self.velocity, self.angular_velocity, self.phase, self.still_ticks);
  }
};

/// What moves on a track besides the racers, for one step.
struct Surroundings {
  std::span<PropState> props;              ///< One for each of the track's loose props.
  std::span<const std::int32_t> fired_at;  ///< The last tick for each of its triggers, or 0.
  int tick = 0;
};

/// Where a hazard's model is at `tick`.
Pose hazard_pose(const track::Hazard& hazard, std::span<const std::int32_t> fired_at, double tick);

}  // namespace hairpin::physics
