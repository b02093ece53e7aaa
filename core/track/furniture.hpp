#pragma once

// What stands, lies or moves on a track.

#include <optional>
#include <string>
#include <vector>

#include "core/track/emitters.hpp"
#include "core/track/solid.hpp"

namespace hairpin::track {

/// Turned by a heading, then nose up by a pitch, then rolled to the right, in degrees.
Quat turned_by(Vec3 degrees);
Vec3 degrees_of(Quat turn);

/// A place, as a track's author gives it.
struct Placement {
  Vec3 position{0};
  Vec3 degrees{0};  ///< As for `turned_by`.

  Pose pose() const { return {position, turned_by(degrees)}; }
  static void fields(auto& self, auto& visit) { visit(self.position, self.degrees); }
};

struct Volume {
  Placement middle;  ///< In the prop's own axes.
  Vec3 size{0};      ///< m
  Shape shape = Shape::box;
  float apex = 0;                         ///< As a Box has it.
  std::optional<Material> material = {};  ///< In place of its prop's.
  float mass = 0;  ///< kg. Among those of a loose prop, they place its centre of mass.

  static void fields(auto& self, auto& visit) { visit(self.middle, self.size); }
};

inline constexpr std::size_t most_moving_volumes = 8;  ///< Of a loose prop or a hazard.
inline constexpr std::size_t most_fixed_volumes = 512;
inline constexpr float heaviest_prop = 20'000;  ///< kg

struct PropKind {
  std::string model;
  Material material = Material::stone;
  float mass = 0;         ///< kg. With none it is fixed; else it is loose, and has a volume.
  float breaks_at = 0;    ///< m/s of a hit that shatters a loose one. With 0, none does.
  bool drivable = false;  ///< Wheels stand on the tops of a fixed one's volumes.
  std::vector<Volume> volumes;

  /// What moves, if it does: its one volume, or a box about its centre of mass that holds them all.
  Volume body() const;

  static void fields(auto& self, auto& visit) {
    visit(self.model, self.material, self.mass, self.breaks_at, self.drivable, self.volumes);
  }
};

/// A volume of a prop that stands at `pose`.
Box box_of(const Volume& volume, const Pose& pose, float scale = 1);

struct Prop {
  int kind = 0;
  Placement place;  ///< Of its model's origin.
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
  std::vector<Waypoint> path;  ///< By rising time, from 0.
  /// It waits at its first waypoint until this trigger fires, and then goes once. With -1 it goes
  /// again and again.
  int trigger = -1;
  bool rolls = false;  ///< Only for the eye.

  /// `seconds` are since it set off, and negative if it has not.
  Pose pose_at(double seconds) const;

  static void fields(auto& self, auto& visit) { visit(self.kind, self.path, self.trigger); }
};

/// Fires when a racer comes within its radius.
struct Trigger {
  Vec3 position{0};
  float radius = 0;        ///< m, seen from above
  float rest_seconds = 0;  ///< Before it can fire again.

  static void fields(auto& self, auto& visit) {
    visit(self.position, self.radius, self.rest_seconds);
  }
};

struct Pickup {
  Vec3 position{0};  ///< On the surface below it.
  int points = 0;    ///< A coin's. With none it is a power-up.

  static void fields(auto& self, auto& visit) { visit(self.position, self.points); }
};

/// It shines downward.
struct Lamp {
  Vec3 position{0};
  float range = 0;  ///< m

  static void fields(auto& self, auto& visit) { visit(self.position, self.range); }
};

struct Furniture {
  std::vector<PropKind> kinds;
  std::vector<Prop> fixed;
  std::vector<Prop> loose;
  std::vector<Hazard> hazards;
  std::vector<Trigger> triggers;
  std::vector<Pickup> pickups;
  // Only for the eye and the ear.
  std::vector<Lamp> lamps;
  std::vector<Vec3> fires;
  std::vector<Emitter> sounds = {};
  std::vector<Plume> plumes = {};
  std::vector<CameraPost> cameras = {};

  /// Adds a kind; or replaces the one with its model, whose props then become fixed or loose as it
  /// is. Returns its index.
  int set_kind(const PropKind& kind);

  /// Whether anything here moves, or could.
  bool is_lively() const { return !loose.empty() || !hazards.empty(); }

  /// Where a loose prop starts.
  Box box_of(const Prop& prop) const {
    return track::box_of(kinds[prop.kind].body(), prop.place.pose(), prop.scale);
  }
};

}  // namespace hairpin::track
