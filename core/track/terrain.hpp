#pragma once

#include <array>

#include "core/maths/geometry.hpp"
#include "core/track/image.hpp"
#include "core/track/surface.hpp"

namespace hairpin::track {

/// The surfaces that the red, green and blue of a splat map weigh.
inline constexpr std::array<Surface, 3> splat_layers{Surface::dirt, Surface::grass, Surface::rock};

/// What kind of land it is. Beside a road it is always temperate.
enum class Climate : std::uint8_t { temperate, desert, alpine, indoor };
inline constexpr std::array<std::string_view, 4> climate_names{"temperate", "desert", "alpine",
                                                               "indoor"};

/// The surfaces of a splat map in each climate.
inline constexpr std::array<std::array<Surface, 3>, 4> climate_layers{
    {splat_layers,
     {Surface::dirt, Surface::sand, Surface::rock},
     {Surface::ice, Surface::snow, Surface::rock},
     {Surface::asphalt, Surface::asphalt, Surface::asphalt}}};

/// The land, as a grid of heights. Each cell is two triangles that share the diagonal from its
/// south-west corner; but alpine land is a cubic through the samples, and has no creases. Past the
/// border the edge heights carry on, so nothing falls off the world.
struct Terrain {
  Vec2 corner{0};     ///< m, the south-west sample
  float cell = 4;     ///< m between samples
  float lowest = 0;   ///< m, the height of sample value 0
  float highest = 1;  ///< m, the height of sample value 65535
  Grey16Image heights;
  RgbImage splat;  ///< The same size as `heights`.
  Climate climate = Climate::temperate;

  Vec2 far_corner() const { return corner + Vec2(heights.width - 1, heights.height - 1) * cell; }
  /// m by which `point` is past the border.
  float beyond(Vec2 point) const {
    return glm::distance(point, glm::clamp(point, corner, far_corner()));
  }

  /// The sample at column `x` and row `y`, or the nearest one there is.
  Vec3 vertex(int x, int y) const;
  Ground ground(Vec2 point) const;

  static void fields(auto& self, auto& visit) {
    visit(self.corner.x, self.corner.y, self.cell, self.lowest, self.highest, self.heights,
          self.splat);
  }
};

}  // namespace hairpin::track
