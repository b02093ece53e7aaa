#pragma once

// The objects on a track: props, hazards, triggers, pickups, lights and emitters.

#include <optional>
#include <string>
#include <vector>

#include "core/track/emitters.hpp"
#include "core/track/solid.hpp"

namespace hairpin::track {

/// Makes a rotation from three angles in degrees: heading, then pitch upward, then roll to the
/// right.
Quat turned_by(Vec3 degrees);
Vec3 degrees_of(Quat turn);

/// A place, as a track's author gives it.
struct Placement {
  Vec3 position{0};
  Vec3 degrees{0};  ///< Heading, pitch and roll, as `turned_by` takes them.

  Pose pose() const { return {position, turned_by(degrees)}; }
  static void fields(auto& self, auto& visit) { visit(self.position, self.degrees); }
};

struct Volume {
  Placement middle;  ///< In the prop's own axes.
  Vec3 size{0};      ///< m
  Shape shape = Shape::box;
  float apex = 0;                         ///< See `Box::apex`.
  std::optional<Material> material = {};  ///< If set, it replaces the prop's material.
  float mass = 0;  ///< kg. The masses of a loose prop's volumes set its centre of mass.

  static void fields(auto& self, auto& visit) { visit(self.middle, self.size); }
};

inline constexpr std::size_t most_moving_volumes = 8;  ///< For a loose prop or a hazard.
inline constexpr std::size_t most_fixed_volumes = 512;
inline constexpr float heaviest_prop = 20'000;  ///< kg

struct PropKind {
  std::string model;
  Material material = Material::stone;
  /// kg. A prop with no mass is fixed. One with mass is loose, and needs a volume.
  float mass = 0;
  float breaks_at = 0;    ///< m/s of a hit that shatters a loose prop. If 0, it never breaks.
  bool drivable = false;  ///< Whether wheels can stand on the tops of a fixed prop's volumes.
  std::vector<Volume> volumes;

  /// The shape of the prop when it moves: its only volume, or else a box about its centre of mass
  /// that holds all of its volumes.
  Volume body() const;

  static void fields(auto& self, auto& visit) {
    visit(self.model, self.material, self.mass, self.breaks_at, self.drivable, self.volumes);
  }
};

/// Places a volume of a prop that stands at `pose`.
Box box_of(const Volume& volume, const Pose& pose, float scale = 1);

struct Prop {
  int kind = 0;
  Placement place;  ///< Where its model's origin is.
  float scale = 1;

  static void fields(auto& self, auto& visit) { visit(self.kind, self.place, self.scale); }
};

struct Waypoint {
  float seconds = 0;
  Placement place;

  static void fields(auto& self, auto& visit) { visit(self.seconds, self.place); }
};

/// A prop that follows a path, whatever is in its way.
struct Hazard {
  int kind = 0;
  std::vector<Waypoint> path;  ///< In order of time, starting from 0.
  /// The hazard waits at its first waypoint until this trigger fires, and then runs its path once.
  /// If this is -1, it repeats the path for ever.
  int trigger = -1;
  bool rolls = false;  ///< Whether it is drawn rolling. Physics ignores this.

  /// `seconds` count from when the hazard set off, and are negative before then.
  Pose pose_at(double seconds) const;

  static void fields(auto& self, auto& visit) { visit(self.kind, self.path, self.trigger); }
};

/// Fires when a racer comes within its radius.
struct Trigger {
  Vec3 position{0};
  float radius = 0;        ///< m, seen from above
  float rest_seconds = 0;  ///< How long it waits before it can fire again.

  static void fields(auto& self, auto& visit) {
    visit(self.position, self.radius, self.rest_seconds);
  }
};

struct Pickup {
  Vec3 position{0};  ///< The point on the surface below the pickup.
  int points = 0;    ///< What a coin is worth. A pickup worth 0 is a power-up.

  static void fields(auto& self, auto& visit) { visit(self.position, self.points); }
};

/// A light that shines downward.
struct Lamp {
  Vec3 position{0};
  float range = 0;  ///< m

  static void fields(auto& self, auto& visit) { visit(self.position, self.range); }
};

struct Objects {
  std::vector<PropKind> kinds;
  std::vector<Prop> fixed;
  std::vector<Prop> loose;
  std::vector<Hazard> hazards;
  std::vector<Trigger> triggers;
  std::vector<Pickup> pickups;
  // The lists below are seen or heard, and do not affect a race.
  std::vector<Lamp> lamps;
  std::vector<Vec3> fires;
  std::vector<SoundEmitter> sounds = {};
  std::vector<Plume> plumes = {};
  std::vector<TracksideCamera> cameras = {};

  /// Adds a kind, or replaces the kind that has the same model. Existing props of it become fixed
  /// or loose to match. Returns the kind's index.
  int set_kind(const PropKind& kind);

  /// Where a loose prop starts.
  Box box_of(const Prop& prop) const {
    return track::box_of(kinds[prop.kind].body(), prop.place.pose(), prop.scale);
  }
};

}  // namespace hairpin::track
