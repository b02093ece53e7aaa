#include "core/track/terrain.hpp"

namespace hairpin::track {
namespace {

float height_at(const Terrain& terrain, int x, int y) {
  const float share = static_cast<float>(terrain.heights.at(x, y)) / 65535.0F;
  return terrain.lowest + (terrain.highest - terrain.lowest) * share;
}

/// What each of four samples adds to a Catmull-Rom curve between the middle two, and to its slope.
std::array<Vec2, 4> cubic_weights(float t) {
  return {{{t * (t * (1 - 0.5F * t) - 0.5F), t * (2 - 1.5F * t) - 0.5F},
           {t * t * (1.5F * t - 2.5F) + 1, t * (4.5F * t - 5)},
           {t * (t * (2 - 1.5F * t) + 0.5F), t * (4 - 4.5F * t) + 0.5F},
           {t * t * (0.5F * t - 0.5F), t * (1.5F * t - 1)}}};
}

/// Returns the rise over one cell eastward and northward, and the height, on the cubic surface.
Vec3 on_cubic(const Terrain& terrain, int x, int y, Vec2 within) {
  const Grey16Image& heights = terrain.heights;
  const std::array<Vec2, 4> east = cubic_weights(within.x);
  const std::array<Vec2, 4> north = cubic_weights(within.y);
  Vec3 sum(0);
  for (int row = 0; row < 4; ++row) {
    Vec2 along(0);
    for (int column = 0; column < 4; ++column) {
      const int sample = heights.at(std::clamp(x + column - 1, 0, heights.width - 1),
                                    std::clamp(y + row - 1, 0, heights.height - 1));
      along += east[column] * static_cast<float>(sample - heights.at(x, y));
    }
    sum += Vec3(along.y * north[row].x, along.x * north[row].y, along.x * north[row].x);
  }
  return sum * ((terrain.highest - terrain.lowest) / 65535.0F) + height_at(terrain, x, y) * z_axis;
}

/// Like `on_cubic`, but on the surface of triangles.
Vec3 on_triangles(const Terrain& terrain, int x, int y, Vec2 within) {
  const float south_west = height_at(terrain, x, y);
  const float north_east = height_at(terrain, x + 1, y + 1);
  Vec2 rise;
  if (within.x >= within.y) {
    const float south_east = height_at(terrain, x + 1, y);
    rise = {south_east - south_west, north_east - south_east};
  } else {
    const float north_west = height_at(terrain, x, y + 1);
    rise = {north_east - north_west, north_west - south_west};
  }
  return {rise, south_west + glm::dot(rise, within)};
}

}  // namespace

Vec3 Terrain::vertex(int x, int y) const {
  x = std::clamp(x, 0, heights.width - 1);
  y = std::clamp(y, 0, heights.height - 1);
  return {corner + Vec2(x, y) * cell, height_at(*this, x, y)};
}

Ground Terrain::ground(Vec2 point) const {
  const Vec2 wanted = (point - corner) / cell;
  const Vec2 grid = glm::clamp(wanted, Vec2(0), Vec2(heights.width - 1, heights.height - 1));
  const int x = std::min(static_cast<int>(grid.x), heights.width - 2);
  const int y = std::min(static_cast<int>(grid.y), heights.height - 2);
  const Vec2 within = grid - Vec2(x, y);

  const Vec3 rise = climate == Climate::alpine ? on_cubic(*this, x, y, within)
                                               : on_triangles(*this, x, y, within);
  const Vec2 slope(wanted.x == grid.x ? rise.x : 0, wanted.y == grid.y ? rise.y : 0);

  const auto* weights = &splat.samples[splat.index(within.x < 0.5F ? x : x + 1,  //
                                                   within.y < 0.5F ? y : y + 1)];
  const auto layer = std::max_element(weights, weights + splat_layers.size()) - weights;
  return {rise.z, glm::normalize(Vec3(-slope, cell)),
          climate_layers[static_cast<std::size_t>(climate)][layer]};
}

}  // namespace hairpin::track
