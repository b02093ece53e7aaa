#pragma once

// What can be done to things. Each is a part of a step of a Draft, and throws Error if it cannot
// be.

#include <span>

#include "client/editor/things.hpp"

namespace hairpin::editor {

/// What a click adds.
struct Stamp {
  Kind kind = Kind::fixed;
  /// A pickup's points; a sound's, a plume's or a note's enumerator.
  int variant = 0;
  track::PropKind prop = {};  ///< For a prop. It is added to the track's kinds if need be.
};

/// `at` is on the ground.
Thing add(track::Track& track, const Stamp& stamp, Vec3 at, int event);

void remove(track::Track& track, std::vector<Thing> things);

/// Returns the copies. A point of a path stands for all of it; and what a track has only one of is
/// passed over.
std::vector<Thing> duplicate(track::Track& track, std::span<const Thing> things, Vec2 shift);

/// Makes a prop into a hazard, on a path out and back. Returns the far point of that.
Thing set_moving(track::Track& track, Thing prop);
/// After a point of a path, or in its place in time if it is the last. Returns the new one.
Thing extend_path(track::Track& track, Thing waypoint);

/// About a pivot, a turn and then a scale; and then a shift.
struct Move {
  Vec3 pivot{0};
  Vec3 shift{0};
  float degrees = 0;
  float scale = 1;
  bool follows_ground = false;  ///< Each keeps its height over the ground.
  bool follows_slope = false;   ///< And is aligned to it.
};

/// `from` is where each of the things was.
void move(track::Track& track, std::span<const Thing> things, std::span<const Placed> from,
          const Move& by);

/// Onto the land, the road or a drivable prop.
void drop_to_ground(track::Track& track, Thing thing);
/// It keeps its heading.
void align_to_slope(track::Track& track, Thing thing);

}  // namespace hairpin::editor
