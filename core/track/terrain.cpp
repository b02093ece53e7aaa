#include "core/track/terrain.hpp"

namespace hairpin::track {

Vec3 Terrain::vertex(int x, int y) const {
  x = std::clamp(x, 0, heights.width - 1);
  y = std::clamp(y, 0, heights.height - 1);
  const float share = static_cast<float>(heights.at(x, y)) / 65535.0F;
  return {corner + Vec2(x, y) * cell, lowest + (highest - lowest) * share};
}

Ground Terrain::ground(Vec2 point) const {
  const Vec2 wanted = (point - corner) / cell;
  const Vec2 grid = glm::clamp(wanted, Vec2(0), Vec2(heights.width - 1, heights.height - 1));
  const int x = std::min(static_cast<int>(grid.x), heights.width - 2);
  const int y = std::min(static_cast<int>(grid.y), heights.height - 2);
  const Vec2 within = grid - Vec2(x, y);

  const float south_west = vertex(x, y).z;
  const float north_east = vertex(x + 1, y + 1).z;
  Vec2 rise;
  if (within.x >= within.y) {
    const float south_east = vertex(x + 1, y).z;
    rise = {south_east - south_west, north_east - south_east};
  } else {
    const float north_west = vertex(x, y + 1).z;
    rise = {north_east - north_west, north_west - south_west};
  }
  const Vec2 slope(wanted.x == grid.x ? rise.x : 0, wanted.y == grid.y ? rise.y : 0);

  const auto* weights = &splat.samples[splat.index(within.x < 0.5F ? x : x + 1,  //
                                                   within.y < 0.5F ? y : y + 1)];
  const auto layer = std::max_element(weights, weights + splat_layers.size()) - weights;
  return {south_west + glm::dot(rise, within), glm::normalize(Vec3(-slope, cell)),
          splat_layers[layer]};
}

}  // namespace hairpin::track
