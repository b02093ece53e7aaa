#pragma once

#include <memory>
#include <vector>

#include "core/physics/body.hpp"
#include "core/physics/prop_state.hpp"
#include "core/track/track.hpp"

namespace hairpin::physics {

/// The racers' bodies on one track, in a Bullet world. A step depends only on the bodies' states
/// and on its Surroundings.
/// Bullet has globals, so all the worlds of a process must be stepped on one thread.
class World {
 public:
  /// `track` must outlive the world.
  explicit World(const track::Track& track);
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  /// Returns the body's number. They count from 0.
  int add(std::unique_ptr<Body> body);

  int size() const { return static_cast<int>(bodies_.size()); }
  const Body& body(int number) const { return *bodies_[number]; }

  /// Call `locate` after moving a body through this.
  Body& body(int number) { return *bodies_[number]; }

  /// Finds where a body is on the road.
  void locate(int number);

  void set_modifiers(int number, const Modifiers& modifiers);

  /// A body that is asleep is left out of the steps altogether.
  void set_asleep(int number, bool asleep);

  /// Whether a body overlaps another that is not a ghost.
  bool overlaps_another(int number) const;

  /// Sets the share of its dry grip that every surface gives.
  void set_grip(float grip);

  /// Advances by `tick_seconds`.
  void step(const Surroundings& surroundings = {});

 private:
  class Dynamics;
  std::unique_ptr<Dynamics> dynamics_;
  std::vector<Body*> bodies_;  ///< Owned by `dynamics_`.
};

}  // namespace hairpin::physics
