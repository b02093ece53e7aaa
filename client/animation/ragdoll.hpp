#pragma once

#include <functional>

#include "client/animation/skeleton.hpp"

namespace hairpin::animation {

/// A body that has gone limp: a weight at each joint, held at its distances. It changes nothing in
/// the race, and runs on the window's thread, where Bullet may not.
class Ragdoll {
 public:
  /// Gives the nearest place to a point where a ball of that radius is clear of the world.
  using Clearing = std::function<Vec3(Vec3 point, float radius)>;

  /// Starts from a posture in the world's axes. `shove` is the speed that its head is given, in
  /// m/s.
  Ragdoll(const Skeleton& skeleton, const Posture& placed, Vec3 shove);

  void advance(float seconds, const Clearing& clear);
  Posture posture() const;

 private:
  struct Weight {
    Vec3 at;
    Vec3 before;
    float radius;  ///< m
  };
  struct Tie {
    int first;
    int second;
    float shortest;  ///< m
    float longest;   ///< m
  };

  void tie(int first, int second, float shortest_share = 1);
  void step(const Clearing& clear);
  Quat trunk_turn() const;

  Posture first_;
  std::vector<Weight> weights_;  ///< One for each bone; then the tips of those that end a limb.
  std::vector<Tie> ties_;
  std::vector<int> tips_;     ///< By bone: the weight that it points at, or -1 in the trunk.
  std::vector<Vec3> ways_;    ///< By bone: how it pointed at first.
  std::array<int, 4> trunk_;  ///< The hips, the neck, and the left and right shoulders.
  Quat first_trunk_turn_{1, 0, 0, 0};
  float owed_ = 0;  ///< s
};

}  // namespace hairpin::animation
