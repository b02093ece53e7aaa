#include "client/editor/picking.hpp"

#include <map>

namespace hairpin::editor {
namespace {

/// How far along the ray it enters the box; or leaves it, if it starts inside.
std::optional<float> meets_box(const Ray& ray, const track::Box& box) {
  const Vec3 from = box.to_local(ray.from);
  const Vec3 way = glm::conjugate(box.pose.rotation) * ray.way + 1e-9F;
  const Vec3 near = glm::min((-box.half - from) / way, (box.half - from) / way);
  const Vec3 far = glm::max((-box.half - from) / way, (box.half - from) / way);
  const float in = std::max({near.x, near.y, near.z});
  const float out = std::min({far.x, far.y, far.z});
  return in <= out && out > 0 ? std::optional(in > 0 ? in : out) : std::nullopt;
}

}  // namespace

std::optional<Vec3> ground_along(const track::Track& track, const Ray& ray) {
  constexpr float furthest = 12'000;  // m
  const auto clearance = [&](float distance) {
    return ray.at(distance).z - track.ground_below(ray.at(distance)).height;
  };
  float before = 0;
  for (float distance = 0; distance < furthest;) {
    const float room = clearance(distance);
    if (room <= 0 && distance > 0) {
      for (int halving = 0; halving < 16; ++halving) {
        const float middle = (before + distance) / 2;
        (clearance(middle) > 0 ? before : distance) = middle;
      }
      return Vec3(Vec2(ray.at(distance)), track.ground_below(ray.at(distance)).height);
    }
    before = distance;
    distance += std::max(0.5F * room, 0.2F + 0.001F * distance);
  }
  return std::nullopt;
}

std::vector<track::Box> boxes_of(const track::Track& track, ObjectRef object) {
  const track::PropKind* kind = kind_of(track, object);
  if (kind == nullptr) {
    return {};
  }
  const Transform placed = place_of(track, object);
  const Pose pose{placed.position, track::turned_by(placed.degrees)};
  std::vector<track::Box> boxes;
  boxes.reserve(kind->volumes.size());
  for (const track::Volume& volume : kind->volumes) {
    boxes.push_back(track::box_of(volume, pose, placed.size));
  }
  return boxes.empty() ? std::vector{track::Box{pose, Vec3(0.5F * placed.size)}} : boxes;
}

std::optional<ObjectRef> pick(const track::Track& track, std::span<const ObjectRef> objects,
                              const Viewport& view, Vec2 pixel, float reach) {
  const Ray ray = view.ray_through(pixel);
  std::optional<ObjectRef> best;
  float least = std::numeric_limits<float>::infinity();
  const auto consider = [&](ObjectRef object, float demerit) {
    if (demerit < least) {
      least = demerit;
      best = object;
    }
  };
  for (const ObjectRef object : objects) {
    const auto seen = view.project(place_of(track, object).position);
    const float apart = seen ? glm::distance(*seen, pixel) : least;
    if (!is_prop(object) && apart < reach) {
      consider(object, apart - 1e3F + (object.kind == Kind::slot ? reach : 0));
    } else if (is_prop(object)) {
      for (const track::Box& box : boxes_of(track, object)) {
        consider(object, meets_box(ray, box).value_or(least));
      }
      // A prop that is too small to aim at is picked when the pointer is near.
      consider(object, apart < reach ? 1e5F + apart : least);
    }
  }
  return best;
}

std::vector<ObjectRef> pick_all(const track::Track& track, std::span<const ObjectRef> objects,
                                const Viewport& view, Vec2 first, Vec2 second) {
  std::vector<ObjectRef> picked;
  std::ranges::copy_if(objects, std::back_inserter(picked), [&](ObjectRef object) {
    const auto seen = view.project(place_of(track, object).position);
    return seen && glm::clamp(*seen, glm::min(first, second), glm::max(first, second)) == *seen;
  });
  return picked;
}

Bookmarks bookmarks_of(const track::Track& track, std::span<const ObjectRef> objects) {
  Bookmarks bookmarks;
  for (const ObjectRef object : objects) {
    bookmarks.emplace_back(object.kind, place_of(track, object).position);
  }
  return bookmarks;
}

std::vector<ObjectRef> find_again(const track::Track& track, int event,
                                  const Bookmarks& bookmarks) {
  constexpr float reach = 1;  // m
  std::multimap<float, std::pair<ObjectRef, Vec3>> by_x;
  for (const ObjectRef object :
       bookmarks.empty() ? std::vector<ObjectRef>() : objects_of(track, event)) {
    const Vec3 at = place_of(track, object).position;
    by_x.emplace(at.x, std::pair(object, at));
  }
  std::vector<ObjectRef> found;
  for (const auto& [kind, was] : bookmarks) {
    auto best = by_x.end();
    float least = reach;
    for (auto each = by_x.lower_bound(was.x - reach);
         each != by_x.end() && each->first < was.x + reach; ++each) {
      const float apart = glm::distance(Vec2(each->second.second), Vec2(was)) +
                          0.01F * std::abs(each->second.second.z - was.z);
      if (each->second.first.kind == kind && apart < least) {
        least = apart;
        best = each;
      }
    }
    if (best != by_x.end()) {
      found.push_back(best->second.first);
      by_x.erase(best);
    }
  }
  return found;
}

}  // namespace hairpin::editor
