#pragma once

#include <array>

#include "client/animation/skeleton.hpp"

namespace hairpin::animation {

/// An arm or a leg, which reaches for a place by damped least squares. It hangs down from the
/// origin of axes that are the body's: three joints there, and one at the elbow or the knee.
class Limb {
 public:
  struct Joint {
    Vec3 axis;
    float low;   ///< rad
    float high;  ///< rad
    float rest;  ///< rad. Any freedom that the target leaves is used to return here.
  };
  using Angles = std::array<float, 4>;

  /// `side` is 1 for a left limb, and -1 for a right. `bones` are the two lengths, in metres.
  static Limb arm(float side, Vec2 bones);
  static Limb leg(float side, Vec2 bones);

  /// Takes a few steps toward a target that has moved a little, so that the limb never jumps.
  void follow(Vec3 target, int ticks = 1);
  /// Gets as near as it can to a target that may be anywhere.
  void solve(Vec3 target);

  const std::array<Joint, 4>& joints() const { return joints_; }
  const Angles& angles() const { return angles_; }
  Vec3 end_at(const Angles& angles) const;
  Vec3 end() const { return end_at(angles_); }

  /// Each turn is in the axes of its bone's parent.
  Quat upper_turn() const;
  Quat lower_turn() const { return glm::angleAxis(angles_[3], joints_[3].axis); }

 private:
  Limb(const std::array<Joint, 4>& joints, Vec2 bones);

  void step(Vec3 target, float damping, float pull, float fastest_turn);

  std::array<Joint, 4> joints_;
  Vec2 bones_;
  Angles angles_{};
};

/// A skeleton's arm or leg, whose last bone is put where it is wanted.
class Reach {
 public:
  /// `last` is a hand or a foot, and its name ends in "left" or "right".
  Reach(const Skeleton& skeleton, const std::string& last);

  /// Sets its three bones in a posture that has been placed. `seconds` are since the last call.
  void put(Posture& placed, const Pose& wanted, float seconds);

 private:
  std::array<int, 4> bones_;  ///< The bone that the limb hangs from, and its own three.
  std::array<Vec3, 3> offsets_;
  Limb limb_;
  bool has_begun_ = false;
};

}  // namespace hairpin::animation
