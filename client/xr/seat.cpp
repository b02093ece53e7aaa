#include "client/xr/seat.hpp"

#include "client/animation/skeleton.hpp"

namespace hairpin::xr {

Tracking Seat::place(Tracking room, Vec3 adjustment) {
  if (!origin_) {
    const Vec3 left = room.head().left();  // This works even when looking straight down.
    origin_ = {room.head().position, glm::angleAxis(std::atan2(-left.x, left.y), z_axis)};
  }
  const Pose to_seat = animation::within({adjustment}, animation::inverse(*origin_));
  for (render::Eye& eye : room.eyes) {
    eye.pose = animation::within(to_seat, eye.pose);
  }
  for (Hand& hand : room.hands) {
    for (std::optional<Pose>* pose : {&hand.grip, &hand.aim}) {
      *pose = *pose ? std::optional(animation::within(to_seat, **pose)) : std::nullopt;
    }
  }
  return room;
}

std::optional<Vec2> panel_point(const Pose& aim, float aspect) {
  const float distance = (render::panel_distance - aim.position.x) / aim.forward().x;
  const Vec3 met = aim.to_world(distance * x_axis);
  const Vec2 share = 0.5F - Vec2(met.y / aspect, met.z) / render::panel_height;
  return distance > 0 && glm::clamp(share, 0.0F, 1.0F) == share ? std::optional(share)
                                                                : std::nullopt;
}

float HeldWheel::update(const Tracking& seated, float seconds) {
  constexpr float within_reach = 0.36F;  // m from its middle
  constexpr float hub = 0.05F;           // m, within which a hand has no bearing
  constexpr float spring = 5;            // rad/s
  Vec2 turned(0);                        // The sum, and the count.
  for (std::size_t side = 0; side < 2; ++side) {
    const std::optional<Pose>& grip = seated.hands.at(side).grip;
    std::optional<float>& hold = holds_.at(side);
    const Vec3 at = animation::inverse(pose_).to_world(grip.value_or(pose_).position);
    const bool is_closed = seated.readings.contains(
        {std::string(input::headset), side == 0 ? "left grip" : "right grip"});
    if (!is_closed || std::hypot(at.y, at.z) < hub || (!hold && glm::length(at) > within_reach)) {
      hold.reset();
      continue;
    }
    const float bearing = std::atan2(at.y, at.z);
    turned += Vec2(std::remainder(bearing - hold.value_or(bearing), 2 * pi), 1);
    hold = bearing;
  }
  angle_ = turned.y > 0 ? std::clamp(angle_ + turned.x / turned.y, -full_lock, full_lock)
                        : approach(angle_, 0, spring * seconds);
  return angle_ / full_lock;
}

}  // namespace hairpin::xr
