#pragma once

// What stands, lies or moves on a track that has no road.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.hpp"

namespace hairpin::track {

/// What a prop is made of, which gives its friction, its sound and its debris.
enum class Material : std::uint8_t { stone, metal, wood, card };
inline constexpr std::array<std::string_view, 4> material_names{"stone", "metal", "wood", "card"};

struct Box {
  Pose pose;     ///< Of its middle.
  Vec3 half{0};  ///< m

  Vec3 to_local(Vec3 point) const {
    return glm::conjugate(pose.rotation) * (point - pose.position);
  }
  Vec3 nearest_to(Vec3 point) const {
    return pose.to_world(glm::clamp(to_local(point), -half, half));
  }
  /// Half the size of the box along the world's axes that holds it.
  Vec3 extent() const {
    return glm::abs(pose.forward()) * half.x + glm::abs(pose.left()) * half.y +
           glm::abs(pose.up()) * half.z;
  }
};

/// Turned by a heading, then nose up by a pitch, then rolled to the right, in degrees.
Quat turned_by(Vec3 degrees);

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

  static void fields(auto& self, auto& visit) { visit(self.middle, self.size); }
};

struct PropKind {
  std::string model;
  Material material = Material::stone;
  float mass = 0;         ///< kg. With none it is fixed; else it is loose, and has one volume.
  float breaks_at = 0;    ///< m/s of a hit that shatters a loose one. With 0, none does.
  bool drivable = false;  ///< Wheels stand on the tops of a fixed one's volumes.
  std::vector<Volume> volumes;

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
  // Only for the eye.
  std::vector<Lamp> lamps;
  std::vector<Vec3> fires;

  /// Where a loose prop starts.
  Box box_of(const Prop& prop) const {
    return track::box_of(kinds[prop.kind].volumes.front(), prop.place.pose(), prop.scale);
  }
};

}  // namespace hairpin::track
