#pragma once

#include <memory>

#include "core/sim/car_state.hpp"
#include "core/sim/pool.hpp"
#include "core/sim/prop_state.hpp"
#include "core/track/track.hpp"

namespace hairpin::sim {

/// The racers on one track, in a Bullet world. A step depends on what they have been set to and on
/// its Surroundings, and on nothing else.
/// Bullet has globals, so all the worlds of a process must be stepped on one thread.
class World {
 public:
  /// `track` must outlive the world.
  explicit World(const track::Track& track);
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  Handle add_car(const CarSettings& settings, const CarState& state);
  void remove(Handle car);

  const CarSettings& settings(Handle car) const;
  const CarState& state(Handle car) const;
  const CarReadings& readings(Handle car) const;

  /// Throws Error for a state that the car cannot be in.
  void set_state(Handle car, const CarState& state);
  void set_controls(Handle car, Controls controls);
  void set_ghost(Handle car, bool ghost);
  void set_damage(Handle car, float damage);
  void set_modifiers(Handle car, const Modifiers& modifiers);
  RiderState& rider(Handle board);
  /// A car that is asleep is left out of the steps altogether.
  void set_asleep(Handle car, bool asleep);

  /// Whether the car overlaps one that is not a ghost.
  bool overlaps_another(Handle car) const;

  /// The share of dry grip that every surface gives.
  void set_grip(float grip);

  /// Advances by `tick_seconds`.
  void step(const Surroundings& surroundings = {});

 private:
  class Dynamics;
  std::unique_ptr<Dynamics> dynamics_;
};

}  // namespace hairpin::sim
