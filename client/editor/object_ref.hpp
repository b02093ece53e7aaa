#pragma once

// One kind of handle for everything on a track that can be picked and moved, whatever list it is
// in.

#include "core/track/track.hpp"

namespace hairpin::editor {

enum class Kind {
  knot,
  fixed,
  loose,
  waypoint,
  trigger,
  pickup,
  lamp,
  fire,
  lake,
  sound,
  plume,
  camera,
  start,
  slot,
  checkpoint,
  gate,
  pit,
  note
};

struct KindTraits {
  std::string_view name;
  std::uint32_t colour;
  std::string_view size_name = {};  ///< The label for its size, or empty if it has no size.
  Vec2 sizes{0};                    ///< The smallest and the largest size.
  int angles = 0;                   ///< How many of heading, pitch and roll it has.
  bool on_the_land = false;         ///< Whether it always lies on the land.
};

const KindTraits& traits(Kind kind);

/// Refers to one object of a track. It is valid until the track's lists change.
struct ObjectRef {
  Kind kind = Kind::knot;
  int index = 0;
  int owner = 0;  ///< The index of its event, or of a waypoint's hazard.

  bool operator==(const ObjectRef&) const = default;
};

struct Transform {
  Vec3 position{0};
  Vec3 degrees{0};
  float size = 1;
};

/// Lists the track's objects, including those of one of its events.
std::vector<ObjectRef> objects_of(const track::Track& track, int event);

Transform place_of(const track::Track& track, ObjectRef object);

/// Moves the object as nearly as it allows: a gate stays on the road, and a size in its range.
void put(track::Track& track, ObjectRef object, Transform placed);

/// Returns null unless the object is a prop or a hazard's waypoint.
const track::PropKind* kind_of(const track::Track& track, ObjectRef object);

/// Mends what an edit may leave out of order or out of range, such as gates.
void tidy(track::Track& track);

}  // namespace hairpin::editor
