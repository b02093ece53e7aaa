#pragma once

#include "client/netcode/race_view.hpp"
#include "client/present/effects/people.hpp"
#include "core/bodies/snowboard/snowboard.hpp"

namespace hairpin::present {

/// Throws Error if the racer is not on a snowboard.
inline const snowboard::Snowboard& snowboard_in(const netcode::RacerView& racer) {
  return racer.body->as<snowboard::Snowboard>();
}

/// How one rider stands on their snowboard. They ease from one stance to the next.
class RiderPose {
 public:
  void advance(const snowboard::State& rider, float seconds);

  // As of the last `advance`.
  const Pose& snowboard() const { return snowboard_; }
  const animation::Posture& bones() const { return bones_; }
  float lean() const { return lean_; }
  float crouch() const { return crouch_; }

 private:
  void stand(const snowboard::State& ridden, float seconds);

  float lean_ = 0;      ///< rad toward the snowboard's left
  float crouch_ = 0;    ///< 0 to 1
  float sideways_ = 0;  ///< rad by which the snowboard is thrown across its path, to brake
  float fallen_ = 0;    ///< 0 to 1
  float looking_ = 1;   ///< 1 looks to the nose, and -1 to the tail.
  float clock_ = 0;     ///< s
  Pose snowboard_;
  animation::Posture bones_;
  std::array<animation::Reach, 2> legs_{
      {{human_skeleton(), "foot_left"}, {human_skeleton(), "foot_right"}}};
};

}  // namespace hairpin::present
