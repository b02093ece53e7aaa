#include "client/editor/ui/gizmo.hpp"

#include <glm/gtx/closest_point.hpp>

namespace hairpin::editor {
namespace {

Vec3 axis_of(Grip grip) {
  return grip == Grip::east ? x_axis : grip == Grip::north ? y_axis : z_axis;
}

/// How far along a line through `origin` it is nearest to the ray.
float along(Vec3 origin, Vec3 axis, const Ray& ray) {
  const float slant = glm::dot(axis, ray.way);
  return glm::dot(ray.from - origin, axis - slant * ray.way) / std::max(1 - slant * slant, 1e-4F);
}

}  // namespace

Gizmo::Gizmo(const Editor& editor, const Viewport& view, float point) {
  const bool many = editor.selection.size() > 1;
  bool lifts = false;
  bool turns = many;
  bool scales = many;
  for (const ObjectRef object : editor.selection) {
    pivot +=
        place_of(editor.track(), object).position / static_cast<float>(editor.selection.size());
    const KindTraits& own = traits(object.kind);
    lifts = lifts || !own.on_the_land;
    turns = turns || own.angles > 1 || (own.angles == 1 && editor.track().is_open_country());
    scales = scales || !own.size_name.empty();
  }
  const std::optional<Vec2> middle = view.project(pivot);
  if (editor.selection.empty() || !middle) {
    return;
  }
  const float unit = point * view.pixel_at(pivot);
  const auto at = [&](Vec3 out) { return view.project(pivot + unit * out).value_or(*middle); };
  for (const auto& [grip, colour] :
       {std::pair(Grip::east, 0xFF6B5EU), {Grip::north, 0x7BE36AU}, {Grip::up, 0x62A8FFU}}) {
    const Vec3 axis = axis_of(grip);
    if (glm::distance(at(72.0F * axis), *middle) > 18 * point && (lifts || grip != Grip::up)) {
      handles.push_back({grip, {at(22.0F * axis), at(72.0F * axis)}, colour});
    }
  }
  if (scales) {
    handles.push_back({Grip::scale, {*middle + point * Vec2(-48, -48)}, 0xFFFFFF});
  }
  if (turns && !view.is_elevation()) {
    constexpr int sides = 32;
    Handle& ring = handles.emplace_back(Handle{Grip::ring, {}, 0xFFC61A});
    for (int side = 0; side <= sides; ++side) {
      const float angle = 2 * pi * static_cast<float>(side) / sides;
      ring.line.push_back(at(46.0F * Vec3(std::cos(angle), std::sin(angle), 0)));
    }
  }
}

std::optional<Grip> Gizmo::grip_at(Vec2 pixel, float reach) const {
  std::optional<Grip> nearest;
  for (const Handle& handle : handles) {
    float apart = glm::distance(pixel, handle.line.back()) / 1.5F;
    for (std::size_t i = 1; i < handle.line.size(); ++i) {
      apart = std::min(apart, glm::distance(pixel, glm::closestPointOnLine(
                                                       pixel, handle.line[i - 1], handle.line[i])));
    }
    if (apart < reach) {
      reach = apart;
      nearest = handle.grip;
    }
  }
  return nearest;
}

Move Gizmo::move_for(Grip grip, const Viewport& view, Vec3 held, Vec2 from, Vec2 to) const {
  Move move{pivot};
  const Ray first = view.ray_through(from);
  const Ray last = view.ray_through(to);
  const Vec3 normal = view.is_elevation() ? view.forward() : z_axis;
  const Vec3 through = grip == Grip::body ? held : pivot;
  const Vec3 start = first.meets(through, normal).value_or(through);
  const Vec3 end = last.meets(through, normal).value_or(start);
  if (grip == Grip::body) {
    move.shift = (end - start) * (1.0F - glm::abs(normal));
  } else if (grip == Grip::ring) {
    const Vec2 was(start - pivot);
    const Vec2 now(end - pivot);
    move.degrees = glm::degrees(std::atan2(cross(was, now), glm::dot(was, now)));
  } else if (grip == Grip::scale) {
    const Vec2 middle = view.project(pivot).value_or(from);
    move.scale =
        std::max(glm::distance(to, middle) / std::max(glm::distance(from, middle), 1.0F), 0.05F);
  } else {
    const Vec3 axis = axis_of(grip);
    move.shift = axis * (along(pivot, axis, last) - along(pivot, axis, first));
  }
  return move;
}

}  // namespace hairpin::editor
