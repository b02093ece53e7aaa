#include "client/editor/camera.hpp"

namespace hairpin::editor {
namespace {

constexpr float sight_field = 0.9F;  // rad

}  // namespace

std::optional<Vec3> Ray::meets(Vec3 point, Vec3 normal) const {
  const float distance = glm::dot(point - from, normal) / glm::dot(way, normal);
  return distance > 0 && distance < 5e4F ? std::optional(at(distance)) : std::nullopt;
}

bool Viewport::contains(Vec2 pixel) const {
  return glm::clamp(pixel, corner, corner + size) == pixel;
}

float Viewport::pixel_at(Vec3 point) const {
  const float depth = glm::dot(point - camera.position, forward());
  return 2 * (half_height > 0 ? half_height : depth * std::tan(camera.field_of_view / 2)) / size.y;
}

std::optional<Vec2> Viewport::project(Vec3 point) const {
  const float pixel = pixel_at(point);
  if (pixel < 1e-4F) {
    return std::nullopt;
  }
  const Vec3 out = point - camera.position;
  return corner + size / 2.0F + Vec2(glm::dot(out, right()), -glm::dot(out, up())) / pixel;
}

Ray Viewport::ray_through(Vec2 pixel) const {
  const Vec2 out = pixel - corner - size / 2.0F;
  const Vec3 aside = (out.x * right() - out.y * up()) * pixel_at(camera.position + forward());
  return half_height > 0 ? Ray{camera.position + aside, forward()}
                         : Ray{camera.position, glm::normalize(forward() + aside)};
}

render::CameraView OrbitCamera::view() const {
  const Vec3 way(std::cos(pitch) * Vec2(std::cos(heading), std::sin(heading)), -std::sin(pitch));
  return {target - distance * way, target, sight_field};
}

void OrbitCamera::orbit(Vec2 turn) {
  heading -= turn.x;
  pitch = std::clamp(pitch + turn.y, -1.2F, 1.55F);
}

void OrbitCamera::look(Vec2 turn) {
  const Vec3 eye = view().position;
  orbit(turn);
  target += eye - view().position;
}

void OrbitCamera::fly(Vec3 move) {
  const Vec2 forward(std::cos(heading), std::sin(heading));
  target += std::max(distance, 8.0F) * Vec3(move.x * forward + move.y * left_of(forward), move.z);
}

void OrbitCamera::zoom(float factor, Vec3 about) {
  const float wanted = std::clamp(distance * factor, 2.0F, 5000.0F);
  target = about + (target - about) * (wanted / distance);
  distance = wanted;
}

void OrbitCamera::frame(Vec3 low, Vec3 high) {
  target = (low + high) / 2.0F;
  distance = std::clamp(1.05F * glm::distance(low, high), 12.0F, 5000.0F);
}

std::vector<Viewport> OrbitCamera::four_views(Vec2 corner, Vec2 size,
                                              const track::Terrain& terrain) const {
  const Vec2 half = glm::floor(size / 2.0F);
  const float shown = distance * std::tan(sight_field / 2);
  // Each side view's camera stands at the edge of the land, or as far off as can be drawn.
  const Vec2 back = glm::clamp(Vec2(target) - terrain.corner, 50.0F, 4000.0F);
  const auto flat = [&](std::string_view name, Vec2 place, Vec3 from, Vec3 up) {
    return Viewport{
        name, {target + from, target, sight_field, up}, corner + place * half, half, shown};
  };
  return {flat("Top", {0, 0}, 2000.0F * z_axis, y_axis),
          {"Perspective", view(), corner + Vec2(half.x, 0), half},
          flat("Front, from the south", {0, 1}, -back.y * y_axis, z_axis),
          flat("Side, from the west", {1, 1}, -back.x * x_axis, z_axis)};
}

}  // namespace hairpin::editor
