#pragma once

// Edits to a track's objects. Each is a part of a Draft's step, and throws Error if it cannot be
// made.

#include <span>

#include "client/editor/object_ref.hpp"

namespace hairpin::editor {

/// What a click adds.
struct Stamp {
  Kind kind = Kind::fixed;
  /// A pickup's points, or the enumerator of a sound, a particle emitter or a line note.
  int variant = 0;
  track::PropKind prop = {};  ///< The kind of a prop. It is added to the track's kinds if need be.
};

/// Adds an object at `at`, which is on the ground.
ObjectRef add(track::Track& track, const Stamp& stamp, Vec3 at, int event);

void remove(track::Track& track, std::vector<ObjectRef> objects);

/// Returns the copies. A waypoint stands for its whole hazard. Objects that a track has only one of
/// are skipped.
std::vector<ObjectRef> duplicate(track::Track& track, std::span<const ObjectRef> objects,
                                 Vec2 shift);

/// Makes a prop into a hazard, on a path out and back. Returns the far point of that.
ObjectRef set_moving(track::Track& track, ObjectRef prop);
/// Adds a waypoint after this one, and returns it. After the last, it takes that one's time.
ObjectRef extend_path(track::Track& track, ObjectRef waypoint);

/// A turn and a scale about a pivot, followed by a shift.
struct Move {
  Vec3 pivot{0};
  Vec3 shift{0};
  float degrees = 0;
  float scale = 1;
  bool follows_ground = false;  ///< Each object keeps its height over the ground.
  bool follows_slope = false;   ///< Each object is aligned to the ground's slope.
};

/// Moves the objects. `from` is where each of them was when the move began.
void move(track::Track& track, std::span<const ObjectRef> objects, std::span<const Transform> from,
          const Move& by);

/// Drops the object onto the land, the road or a drivable prop.
void drop_to_ground(track::Track& track, ObjectRef object);
/// Tilts the object to match the ground, and keeps its heading.
void align_to_slope(track::Track& track, ObjectRef object);

}  // namespace hairpin::editor
