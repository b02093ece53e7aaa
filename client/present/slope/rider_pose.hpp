#pragma once

#include "client/netcode/race_view.hpp"
#include "client/present/effects/people.hpp"

namespace hairpin::present {

/// How one rider stands on their board. They ease from one stance to the next.
class RiderPose {
 public:
  void advance(const netcode::RacerView& racer, float seconds);

  // As of the last `advance`.
  const Pose& board() const { return board_; }
  const animation::Posture& bones() const { return bones_; }
  float lean() const { return lean_; }
  float crouch() const { return crouch_; }

 private:
  void stand(const sim::CarState& ridden, float seconds);

  float lean_ = 0;      ///< rad toward the board's left
  float crouch_ = 0;    ///< 0 to 1
  float sideways_ = 0;  ///< rad by which the board is thrown across its path, to brake
  float fallen_ = 0;    ///< 0 to 1
  float looking_ = 1;   ///< To the nose, or at -1 the tail.
  float clock_ = 0;     ///< s
  Pose board_;
  animation::Posture bones_;
  std::array<animation::Reach, 2> legs_{
      {{human_skeleton(), "foot_left"}, {human_skeleton(), "foot_right"}}};
};

}  // namespace hairpin::present
