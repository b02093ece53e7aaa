#include "core/track/solid.hpp"

namespace hairpin::track {
namespace {

template <class Vector>
Vector no_longer_than(Vector vector, float length) {
  return vector * std::min(length / (glm::length(vector) + 1e-9F), 1.0F);
}

bool lies_in(const std::array<Vec2, 3>& corners, Vec2 point) {
  constexpr float seam = 1e-3F;  // m², so that no wheel drops between two triangles.
  return cross(corners[1] - corners[0], point - corners[0]) >= -seam &&
         cross(corners[2] - corners[1], point - corners[1]) >= -seam &&
         cross(corners[0] - corners[2], point - corners[2]) >= -seam;
}

Vec2 nearest_in(const std::array<Vec2, 3>& corners, Vec2 point) {
  if (lies_in(corners, point)) {
    return point;
  }
  Vec2 best = corners[0];
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 edge = corners.at((i + 1) % 3) - corners.at(i);
    const float share = glm::dot(point - corners.at(i), edge) / glm::dot(edge, edge);
    const Vec2 own = corners.at(i) + edge * std::clamp(share, 0.0F, 1.0F);
    best = glm::distance(own, point) < glm::distance(best, point) ? own : best;
  }
  return best;
}

/// The distance from the middle of a sphere or a capsule to the middle of its upper cap.
float spine_of(const Box& box) {
  return box.shape == Shape::capsule ? box.half.z - box.radius() : 0;
}

}  // namespace

Vec3 Box::held_in(Vec3 local) const {
  const Vec3 boxed = glm::clamp(local, -half, half);
  switch (shape) {
    case Shape::box:
      return boxed;
    case Shape::cylinder:
      return {no_longer_than(Vec2(local), radius()), boxed.z};
    case Shape::triangle:
      return {nearest_in(triangle(), local), boxed.z};
    default:
      const Vec3 centre = std::clamp(local.z, -spine_of(*this), spine_of(*this)) * z_axis;
      return centre + no_longer_than(local - centre, radius());
  }
}

Vec3 Box::furthest_toward(Vec3 direction) const {
  const Vec3 side = glm::mix(Vec3(-1), Vec3(1), glm::greaterThanEqual(direction, Vec3(0)));
  switch (shape) {
    case Shape::box:
      return side * half;
    case Shape::cylinder:
      return {Vec2(direction) * (radius() / (glm::length(Vec2(direction)) + 1e-12F)),
              side.z * half.z};
    case Shape::triangle:
      return {std::ranges::max(triangle(), {},
                               [&](Vec2 corner) { return glm::dot(corner, Vec2(direction)); }),
              side.z * half.z};
    default:
      return side.z * spine_of(*this) * z_axis +
             direction * (radius() / (glm::length(direction) + 1e-12F));
  }
}

bool Box::has_top_at(Vec2 local) const {
  switch (shape) {
    case Shape::box:
      return std::abs(local.x) <= half.x && std::abs(local.y) <= half.y;
    case Shape::cylinder:
      return glm::length(local) <= radius();
    case Shape::triangle:
      return lies_in(triangle(), local);
    default:
      return false;
  }
}

}  // namespace hairpin::track
