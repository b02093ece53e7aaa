#include "core/track/objects.hpp"

#include <algorithm>

namespace hairpin::track {

Quat turned_by(Vec3 degrees) {
  const Vec3 angles = glm::radians(degrees);
  return angle_axis(angles.x, z_axis) * angle_axis(-angles.y, y_axis) *
         angle_axis(angles.z, x_axis);
}

Vec3 degrees_of(Quat turn) {
  const Vec3 forward = turn * x_axis;
  const Vec2 aim(maths::atan2(forward.y, forward.x),
                 maths::atan2(forward.z, glm::length(Vec2(forward))));
  const Vec3 left = glm::conjugate(turned_by(glm::degrees(Vec3(aim, 0)))) * turn * y_axis;
  return glm::degrees(Vec3(aim, maths::atan2(left.z, left.y)));
}

Volume PropKind::body() const {
  if (volumes.size() == 1) {
    return volumes.front();
  }
  const bool weighed =
      std::ranges::any_of(volumes, [](const Volume& each) { return each.mass > 0; });
  Vec3 centre(0);
  float total = 0;
  for (const Volume& volume : volumes) {
    const float weight = weighed ? volume.mass : volume.size.x * volume.size.y * volume.size.z;
    centre += weight * volume.middle.position;
    total += weight;
  }
  Volume whole{{centre / std::max(total, 1e-9F)}};
  for (const Volume& volume : volumes) {
    const Box box = track::box_of(volume, {});
    whole.size = glm::max(
        whole.size, 2.0F * (glm::abs(box.pose.position - whole.middle.position) + box.extent()));
  }
  return whole;
}

Box box_of(const Volume& volume, const Pose& pose, float scale) {
  return {{pose.to_world(volume.middle.position * scale),
           pose.rotation * turned_by(volume.middle.degrees)},
          volume.size * (scale / 2),
          volume.shape,
          volume.apex};
}

int Objects::set_kind(const PropKind& kind) {
  const auto index =
      static_cast<int>(std::ranges::find(kinds, kind.model, &PropKind::model) - kinds.begin());
  kinds.resize(std::max<std::size_t>(kinds.size(), index + 1));
  kinds[index] = kind;
  std::vector<Prop>& from = kind.mass > 0 ? fixed : loose;
  const auto is_its = [&](const Prop& prop) { return prop.kind == index; };
  std::ranges::copy_if(from, std::back_inserter(kind.mass > 0 ? loose : fixed), is_its);
  std::erase_if(from, is_its);
  return index;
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
