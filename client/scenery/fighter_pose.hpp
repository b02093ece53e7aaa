#pragma once

#include <optional>

#include "client/body/ragdoll.hpp"
#include "client/scenery/people.hpp"
#include "client/session/race_view.hpp"

namespace hairpin::scenery {

/// How one fighter stands, steps and holds their sword; and, once beaten, falls.
class FighterPose {
 public:
  void advance(const session::RacerView& racer, const track::Track& track, float seconds);

  // As of the last `advance`.
  const body::Posture& bones() const { return bones_; }
  /// Of the grip, with the blade along x.
  const Pose& sword() const { return sword_; }

 private:
  void stand(const session::RacerView& racer, float seconds);

  body::Posture bones_;
  Pose sword_;
  Pose sword_in_hand_;
  body::Reach arm_{people().skeleton, "hand_right"};
  std::optional<body::Ragdoll> fall_;
  Vec2 stride_{0};    ///< m/s forward and to the left, smoothed
  float clock_ = 0;   ///< s
  float flinch_ = 0;  ///< 0 to 1
  int health_ = rules::full_health;
};

}  // namespace hairpin::scenery
