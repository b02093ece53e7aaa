#pragma once

// Finds what is under the pointer.

#include <span>

#include "client/editor/camera.hpp"
#include "client/editor/object_ref.hpp"

namespace hairpin::editor {

/// Where the ray meets the land, the road or a drivable prop.
std::optional<Vec3> ground_along(const track::Track& track, const Ray& ray);

/// A prop's volumes, placed in the world. A prop with none gets a small box to be picked by.
std::vector<track::Box> boxes_of(const track::Track& track, ObjectRef object);

inline bool is_prop(ObjectRef object) {
  return object.kind == Kind::fixed || object.kind == Kind::loose;
}

/// Picks a marker within `reach` pixels, or else the nearest prop under the pixel itself.
std::optional<ObjectRef> pick(const track::Track& track, std::span<const ObjectRef> objects,
                              const Viewport& view, Vec2 pixel, float reach);

/// Picks the objects whose origins are in the rectangle between two pixels.
std::vector<ObjectRef> pick_all(const track::Track& track, std::span<const ObjectRef> objects,
                                const Viewport& view, Vec2 first, Vec2 second);

/// A selection stored by position, so that it survives a change to the track's lists.
using Bookmarks = std::vector<std::pair<Kind, Vec3>>;

Bookmarks bookmarks_of(const track::Track& track, std::span<const ObjectRef> objects);
std::vector<ObjectRef> find_again(const track::Track& track, int event, const Bookmarks& bookmarks);

}  // namespace hairpin::editor
