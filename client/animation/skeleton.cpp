#include "client/animation/skeleton.hpp"

#include "core/base/error.hpp"

namespace hairpin::animation {
namespace {

Pose with_key(Pose pose, const Channel& channel, std::size_t key) {
  const glm::vec4 value = channel.values.at(key);
  if (channel.turns) {
    pose.rotation = {value.w, value.x, value.y, value.z};
  } else {
    pose.position = value;
  }
  return pose;
}

}  // namespace

Posture blend(const Posture& from, const Posture& to, float share) {
  Posture between(from.size());
  std::ranges::transform(from, to, between.begin(), [=](const Pose& first, const Pose& second) {
    return hairpin::blend(first, second, share);
  });
  return between;
}

int Skeleton::bone(std::string_view name) const {
  const auto found = std::ranges::find(bones, name, &Bone::name);
  if (found == bones.end()) {
    throw Error("A skeleton lacks its bone \"{}\".", name);
  }
  return static_cast<int>(found - bones.begin());
}

Posture Skeleton::play(const std::string& clip, float seconds) const {
  if (!clips.contains(clip)) {
    throw Error("A skeleton lacks its clip \"{}\".", clip);
  }
  float length = 1e-6F;
  for (const Channel& channel : clips.at(clip)) {
    length = std::max(length, channel.seconds.back());
  }
  const float now = seconds - length * std::floor(seconds / length);
  Posture posture(bones.size());
  std::ranges::transform(bones, posture.begin(), &Bone::rest);
  for (const Channel& channel : clips.at(clip)) {
    const std::vector<float>& times = channel.seconds;
    const auto after =
        static_cast<std::size_t>(std::ranges::upper_bound(times, now) - times.begin());
    const std::size_t from = std::max<std::size_t>(after, 1) - 1;
    const std::size_t to = std::min(after, times.size() - 1);
    Pose& pose = posture.at(channel.bone);
    pose = hairpin::blend(with_key(pose, channel, from), with_key(pose, channel, to),
                          to > from ? (now - times[from]) / (times[to] - times[from]) : 0);
  }
  return posture;
}

Posture Skeleton::placed(const Posture& posture, const Pose& root) const {
  Posture world;
  world.reserve(bones.size());
  for (const Bone& each : bones) {
    world.push_back(within(each.parent < 0 ? root : world[each.parent], posture[world.size()]));
  }
  return world;
}

}  // namespace hairpin::animation
