#pragma once

#include <array>

#include "core/base/geometry.hpp"
#include "core/track/image.hpp"
#include "core/track/surface.hpp"

namespace hairpin::track {

/// The surfaces that the red, green and blue of a splat map weigh.
inline constexpr std::array<Surface, 3> splat_layers{Surface::dirt, Surface::grass, Surface::rock};

/// The land, as a grid of heights. Each cell is two triangles that share the diagonal from its
/// south-west corner. Past the border the edge heights carry on, so nothing falls off the world.
struct Terrain {
  Vec2 corner{0};     ///< m, the south-west sample
  float cell = 4;     ///< m between samples
  float lowest = 0;   ///< m, the height of sample value 0
  float highest = 1;  ///< m, the height of sample value 65535
  Grey16Image heights;
  RgbImage splat;  ///< The same size as `heights`.

  /// The sample at column `x` and row `y`, or the nearest one there is.
  Vec3 vertex(int x, int y) const;
  Ground ground(Vec2 point) const;

  static void fields(auto& self, auto& visit) {
    visit(self.corner.x, self.corner.y, self.cell, self.lowest, self.highest, self.heights,
          self.splat);
  }
};

}  // namespace hairpin::track
