#pragma once

#include <optional>

#include "client/animation/ragdoll.hpp"
#include "client/present/effects/people.hpp"
#include "core/modes/duel/state.hpp"
#include "core/physics/body_state.hpp"
#include "core/track/track.hpp"

namespace hairpin::present {

/// How one fighter stands, steps and holds their sword, and how they fall once beaten.
class FighterPose {
 public:
  void advance(const physics::BodyState& body, const duel::Duellist& duellist,
               const track::Track& track, float seconds);

  // As of the last `advance`.
  const animation::Posture& bones() const { return bones_; }
  /// The pose of the sword's grip, with the blade along x.
  const Pose& sword() const { return sword_; }

 private:
  void stand(const physics::BodyState& body, const duel::Duellist& duellist, float seconds);

  animation::Posture bones_;
  Pose sword_;
  Pose sword_in_hand_;
  animation::Reach arm_{human_skeleton(), "hand_right"};
  std::optional<animation::Ragdoll> fall_;
  Vec2 stride_{0};    ///< m/s forward and to the left, smoothed
  float clock_ = 0;   ///< s
  float flinch_ = 0;  ///< 0 to 1
  int health_ = duel::full_health;
};

}  // namespace hairpin::present
