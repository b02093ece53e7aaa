#include "core/track/furniture.hpp"

#include <algorithm>

namespace hairpin::track {

Quat turned_by(Vec3 degrees) {
  const Vec3 angles = glm::radians(degrees);
  return glm::angleAxis(angles.x, z_axis) * glm::angleAxis(-angles.y, y_axis) *
         glm::angleAxis(angles.z, x_axis);
}

Box box_of(const Volume& volume, const Pose& pose, float scale) {
  return {{pose.to_world(volume.middle.position * scale),
           pose.rotation * turned_by(volume.middle.degrees)},
          volume.size * (scale / 2)};
}

Pose Hazard::pose_at(double seconds) const {
  const double length = path.back().seconds;
  const auto time = static_cast<float>(trigger < 0 ? seconds - length * std::floor(seconds / length)
                                                   : std::clamp(seconds, 0.0, length));
  const auto to =
      std::upper_bound(path.begin() + 1, path.end() - 1, time,
                       [](float value, const Waypoint& point) { return value < point.seconds; });
  const Waypoint& from = *(to - 1);
  const float share = (time - from.seconds) / (to->seconds - from.seconds);
  return Placement{glm::mix(from.place.position, to->place.position, share),
                   glm::mix(from.place.degrees, to->place.degrees, share)}
      .pose();
}

}  // namespace hairpin::track
