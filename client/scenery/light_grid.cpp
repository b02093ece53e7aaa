#include "client/scenery/light_grid.hpp"

namespace hairpin::scenery {
namespace {

float start_of_slice(int slice) {
  return slice == 0 ? 0
                    : LightGrid::nearest *
                          std::exp2(static_cast<float>(slice - 1) / LightGrid::slices_per_doubling);
}

/// These are in the view's own axes.
Bounds bounds_of_cell(glm::ivec2 tile, Vec2 depths, Vec2 spread) {
  Bounds box;
  for (const int end : {0, 1}) {
    const Vec2 slope = (2.0F * Vec2(tile + end) / Vec2(LightGrid::cells) - 1.0F) * spread;
    box.add(Vec3(slope, -1) * depths.x);
    box.add(Vec3(slope, -1) * depths.y);
  }
  return box;
}

}  // namespace

bool Light::reaches(Vec3 centre, float radius) const {
  const Vec3 toward = centre - position;
  if (glm::dot(toward, toward) > square(range + radius)) {
    return false;
  }
  const float along = glm::dot(toward, direction);
  const float aside = std::sqrt(std::max(glm::dot(toward, toward) - square(along), 0.0F));
  return !is_spot() || cone * aside - std::sqrt(1 - square(cone)) * along < radius;
}

std::vector<Light> choose_lights(std::vector<Light> lights, const Frustum& frustum, Vec3 eye,
                                 int most) {
  const auto distance = [&](const Light& light) { return glm::distance(light.position, eye); };
  std::erase_if(lights, [&](const Light& light) {
    return !frustum.sees(Bounds::around(light.position, light.range));
  });
  std::ranges::stable_sort(lights, {}, distance);
  if (std::ssize(lights) > most) {
    const float cut = distance(lights[most]);
    lights.resize(most);
    for (Light& light : lights) {
      light.colour *= 1 - glm::smoothstep(0.8F * cut, cut + 0.01F, distance(light));
    }
  }
  return lights;
}

LightGrid::LightGrid(std::span<const Light> lights, const glm::mat4& view, Vec2 spread) {
  std::vector<int> counts(lists.height);
  for (std::size_t index = 0; index < lights.size(); ++index) {
    Light seen = lights[index];
    seen.position = view * glm::vec4(seen.position, 1);
    seen.direction = view * glm::vec4(seen.direction, 0);
    for (int slice = 0; slice < cells.z; ++slice) {
      const Vec2 depths(start_of_slice(slice), start_of_slice(slice + 1));
      if (depths.x > seen.range - seen.position.z || depths.y < -seen.position.z - seen.range) {
        continue;
      }
      for (int tile = 0; tile < cells.x * cells.y; ++tile) {
        const Bounds box = bounds_of_cell({tile % cells.x, tile / cells.x}, depths, spread);
        const int cell = slice * cells.x * cells.y + tile;
        if (counts[cell] + 1 < cell_capacity && box.distance_to(seen.position) < seen.range &&
            seen.reaches(box.centre(), glm::distance(box.centre(), box.high))) {
          lists.at(counts[cell]++, cell) = static_cast<std::uint8_t>(index + 1);
        }
      }
    }
  }
}

}  // namespace hairpin::scenery
