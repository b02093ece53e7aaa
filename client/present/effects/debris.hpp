#pragma once

#include <deque>

#include "client/present/effects/figure.hpp"
#include "core/maths/random.hpp"

namespace hairpin::present {

/// Pieces that fly off things, bounce, lie for a while and shrink away. They touch nothing in the
/// race. The track must outlive them.
class Debris {
 public:
  explicit Debris(const track::Track& track) : track_(&track) {}

  /// The piece tumbles about `middle`, which is in its model's axes.
  void add(const Figure& figure, Vec3 velocity, Vec3 middle = Vec3(0));
  void advance(float seconds);
  void clear() { pieces_.clear(); }

  std::vector<Figure> figures() const;

 private:
  struct Piece {
    Figure figure;  ///< Its pose is that of its middle.
    Vec3 middle;
    Vec3 velocity;
    Vec3 spin;
    float age = 0;
  };

  const track::Track* track_;
  std::deque<Piece> pieces_;
  Random random_{3};
};

}  // namespace hairpin::present
