#include "client/present/circuit/braking_line.hpp"

namespace hairpin::present {

scenery::MeshData braking_marks(const track::Road& road, const ai::Route& route, float distance,
                                float speed) {
  constexpr float pitch = 4;  // m
  constexpr int marks = 36;
  constexpr float margin = 0.97F;  // Of the AI's speed, which leaves none.
  scenery::MeshData mesh;
  for (int mark = 1; mark <= marks; ++mark) {
    const float ahead = pitch * (std::ceil(distance / pitch) + static_cast<float>(mark));
    if (!road.closed() && ahead > road.length() - pitch) {
      break;
    }
    const auto point = [&](float along, float left) {
      const float at = road.wrap(ahead + along);
      return road.section(at).point(route.line().offset_at(at) + left) + 0.04F * z_axis;
    };
    const glm::vec4 glowing = scenery::finish(scenery::Role::plain, 0.9F, 0.6F);
    if (speed > margin * route.speed_at(road.wrap(ahead))) {
      mesh.add_quad({point(0, -0.9F), point(1.3F, -0.9F), point(1.3F, 0.9F), point(0, 0.9F)},
                    scenery::linear_colour(0xF2301B), glowing);
      continue;
    }
    const Vec3 green = scenery::linear_colour(0x19B37A);
    mesh.add_quad({point(0, -0.45F), point(0.9F, -0.45F), point(1.9F, 0), point(1, 0)}, green,
                  glowing);
    mesh.add_quad({point(1, 0), point(1.9F, 0), point(0.9F, 0.45F), point(0, 0.45F)}, green,
                  glowing);
  }
  return mesh;
}

}  // namespace hairpin::present
