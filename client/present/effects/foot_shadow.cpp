#include "client/present/effects/foot_shadow.hpp"

#include "core/physics/placement.hpp"

namespace hairpin::present {

void add_foot_shadow(const SceneFrame& frame, const Pose& feet, Vec2 core) {
  const track::Ground ground = frame.track().ground_below(feet.position);
  const float height = std::max(feet.position.z - ground.height, 0.0F);
  const float softness = 0.45F + 0.12F * height;  // m
  const Pose flat{Vec3(Vec2(feet.position), ground.height),
                  physics::facing(feet.forward(), ground.normal)};
  const Vec2 half = core + softness;
  const auto corner = [&](float x, float y) {
    const Vec2 at = flat.to_world(Vec3(Vec2(x, y) * half, 0));
    return scenery::Vertex{
        Vec3(at, frame.track().ground_below(Vec3(at, ground.height)).height + 0.07F),
        Vec3(half.x - softness),
        Vec3(height > 0.1F ? 0.65F / (1 + 0.06F * height) : 0.35F),
        {y * half.y, x * half.x, half.y, softness}};
  };
  frame.scene.ground_shadows.add_quad({corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

}  // namespace hairpin::present
