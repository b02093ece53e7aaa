#include "client/render/sky.hpp"

namespace hairpin::render {

scenery::MeshData sky_dome() {
  constexpr int sides = 48;
  constexpr std::array<float, 12> rings{-90, -20, 0,  3,  7,  12,
                                        18,  26,  35, 45, 65, 90};  // Degrees up.
  constexpr float top_of_clouds = 45;
  scenery::MeshData mesh;
  for (std::size_t ring = 0; ring + 1 < rings.size(); ++ring) {
    for (int side = 0; side < sides; ++side) {
      const auto corner = [&](int along, std::size_t up) {
        const float share = static_cast<float>(side + along) / sides;
        const float bearing = 2 * pi * static_cast<float>((side + along) % sides) / sides;
        const float rise = glm::radians(rings.at(ring + up));
        return scenery::Vertex{
            Vec3(std::cos(rise) * Vec2(std::cos(bearing), std::sin(bearing)), std::sin(rise)),
            z_axis,
            Vec3(0),
            {share, rings.at(ring + up) / top_of_clouds, 0, 0}};
      };
      mesh.add_quad({corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)});
    }
  }
  return mesh;
}

void set_daylight(Gpu& gpu, const scenery::Daylight& daylight) {
  gpu.set("toward_light", daylight.toward_light);
  gpu.set("sunlight", daylight.light);
  gpu.set("zenith", daylight.zenith);
  gpu.set("horizon", daylight.horizon);
  gpu.set("sky_glow", daylight.glow);
  gpu.set("sky_light", daylight.sky_light);
  gpu.set("night", daylight.night);
  gpu.set("lamps_lit", daylight.lamps);
  gpu.set("haze", daylight.haze);
}

}  // namespace hairpin::render
