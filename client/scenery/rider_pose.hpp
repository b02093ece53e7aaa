#pragma once

#include "client/scenery/figures.hpp"

namespace hairpin::scenery {

/// How one rider stands on their board. They ease from one stance to the next.
class RiderPose {
 public:
  void advance(const session::RacerView& racer, float seconds);

  /// The board, and each part of the body.
  void add_figures(const session::RacerView& racer, Vec3 paint, std::vector<Figure>& figures) const;

  float lean() const { return lean_; }
  float crouch() const { return crouch_; }

 private:
  float lean_ = 0;      ///< rad toward the board's left
  float crouch_ = 0;    ///< 0 to 1
  float sideways_ = 0;  ///< rad by which the board is thrown across its path, to brake
  float fallen_ = 0;    ///< 0 to 1
};

}  // namespace hairpin::scenery
