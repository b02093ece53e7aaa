#pragma once

#include "client/scenery/figures.hpp"
#include "client/scenery/people.hpp"

namespace hairpin::scenery {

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
      {{people().skeleton, "foot_left"}, {people().skeleton, "foot_right"}}};
};

}  // namespace hairpin::scenery
