#pragma once

// What is under the pointer.

#include <span>

#include "client/editor/sight.hpp"
#include "client/editor/things.hpp"

namespace hairpin::editor {

/// On the land, the road or a drivable prop.
std::optional<Vec3> ground_along(const track::Track& track, const Ray& ray);

/// The volumes of a prop, in their place. One with none has a small box, to be picked by.
std::vector<track::Box> boxes_of(const track::Track& track, Thing thing);

inline bool is_prop(Thing thing) {
  return thing.kind == Kind::fixed || thing.kind == Kind::loose;
}

/// The marker within `reach` pixels; else the nearest prop that is under the pixel itself.
std::optional<Thing> pick(const track::Track& track, std::span<const Thing> things,
                          const Viewport& view, Vec2 pixel, float reach);

/// Those whose origins are between two corners.
std::vector<Thing> pick_all(const track::Track& track, std::span<const Thing> things,
                            const Viewport& view, Vec2 first, Vec2 second);

/// A selection by its places, which outlast a change to the lists.
using Bookmarks = std::vector<std::pair<Kind, Vec3>>;

Bookmarks bookmarks_of(const track::Track& track, std::span<const Thing> things);
std::vector<Thing> find_again(const track::Track& track, int event, const Bookmarks& bookmarks);

}  // namespace hairpin::editor
