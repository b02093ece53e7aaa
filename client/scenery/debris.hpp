#pragma once

#include <deque>

#include "client/scenery/figures.hpp"
#include "core/maths/random.hpp"

namespace hairpin::scenery {

/// Pieces that fly off things, bounce, lie for a while and shrink away. They are only for the eye.
/// The track must outlive them.
class Debris {
 public:
  explicit Debris(const track::Track& track) : track_(&track) {}

  /// It tumbles about `middle`, which is in its model's axes.
  void add(const Figure& figure, Vec3 velocity, Vec3 middle = Vec3(0));
  void advance(float seconds);
  void clear() { pieces_.clear(); }

  std::vector<Figure> figures() const;

 private:
  struct Piece {
    Figure figure;  ///< At its middle.
    Vec3 middle;
    Vec3 velocity;
    Vec3 spin;
    float age = 0;
  };

  const track::Track* track_;
  std::deque<Piece> pieces_;
  Random chance_{3};
};

}  // namespace hairpin::scenery
