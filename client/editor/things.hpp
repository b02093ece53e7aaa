#pragma once

// All that can be picked and moved on a track, whatever list it is in, behind one kind of handle.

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
  std::string_view size_name = {};  ///< Empty if it has none.
  Vec2 sizes{0};                    ///< The least and the most.
  int angles = 0;                   ///< How many it has, of heading, pitch and roll.
  bool on_the_land = false;         ///< It has no height of its own.
};

const KindTraits& traits(Kind kind);

/// Good until the lists change.
struct Thing {
  Kind kind = Kind::knot;
  int index = 0;
  int owner = 0;  ///< Its event, or a waypoint's hazard.

  bool operator==(const Thing&) const = default;
};

struct Placed {
  Vec3 position{0};
  Vec3 degrees{0};
  float size = 1;
};

/// With those of one of its events.
std::vector<Thing> things_of(const track::Track& track, int event);

Placed place_of(const track::Track& track, Thing thing);

/// As near as it can be: a gate stays on the road, and a size within its range.
void put(track::Track& track, Thing thing, Placed placed);

/// Null unless it is a prop, or a point of a moving one's path.
const track::PropKind* kind_of(const track::Track& track, Thing thing);

/// Mends what an edit may leave out of order or out of range, such as gates.
void tidy(track::Track& track);

}  // namespace hairpin::editor
